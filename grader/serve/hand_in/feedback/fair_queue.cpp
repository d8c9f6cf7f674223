#include "grader/serve/hand_in/feedback/fair_queue.hpp"

#include <algorithm>
#include <utility>

namespace grader::serve::hand_in {

FairQueue::FairQueue(unsigned threads, std::size_t capacity, std::function<void()> onIdle)
    : capacity_(capacity), onIdle_(std::move(onIdle)) {
  while (threads_.size() < threads) {
    threads_.emplace_back([this] { work(); });
  }
}

FairQueue::~FairQueue() {
  const std::lock_guard lock(lock_);
  isStopping_ = true;
  changed_.notify_all();
}

bool FairQueue::add(Job job) {
  const std::lock_guard lock(lock_);
  if (const auto old = std::ranges::find(waiting_, job.subject, &Job::subject);
      old != waiting_.end()) {
    *old = std::move(job);
  } else if (waiting_.size() < capacity_) {
    waiting_.push_back(std::move(job));
  } else {
    return false;
  }
  changed_.notify_all();
  return true;
}

std::size_t FairQueue::waiting() const {
  const std::lock_guard lock(lock_);
  return waiting_.size();
}

std::list<FairQueue::Job>::iterator FairQueue::next() {
  const auto first = std::ranges::min_element(waiting_, {}, [&](const Job& job) {
    return std::pair(running_.contains(job.person), timeHad_[job.person]);
  });
  return first != waiting_.end() && running_.contains(first->person) ? waiting_.end() : first;
}

void FairQueue::work() {
  std::unique_lock lock(lock_);
  while (true) {
    changed_.wait(lock, [&] { return isStopping_ || next() != waiting_.end(); });
    if (isStopping_) {
      return;
    }
    const auto chosen = next();
    const auto job = std::move(*chosen);
    waiting_.erase(chosen);
    running_.insert(job.person);
    lock.unlock();
    const auto start = std::chrono::steady_clock::now();
    job.run();
    lock.lock();
    timeHad_[job.person] += std::chrono::steady_clock::now() - start;
    running_.erase(job.person);
    changed_.notify_all();
    if (waiting_.empty()) {
      lock.unlock();
      onIdle_();
      lock.lock();
    }
  }
}

}  // namespace grader::serve::hand_in
