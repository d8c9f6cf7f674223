#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <thread>
#include <vector>

namespace grader::serve::hand_in {

/// Runs jobs in the background so that nobody can starve the others: each person has one running
/// at most, and whoever has had the least time goes first.
class FairQueue {
 public:
  struct Job {
    std::string person;
    std::string subject;        ///< It replaces a job about the same that is still waiting.
    std::function<void()> run;  ///< Must not throw.
  };

  /// `onIdle` is called after a job that leaves none waiting.
  FairQueue(unsigned threads, std::size_t capacity, std::function<void()> onIdle);
  FairQueue(const FairQueue&) = delete;
  FairQueue& operator=(const FairQueue&) = delete;
  /// Waits for the running jobs, and drops the others.
  ~FairQueue();

  /// False if the queue is full.
  bool add(Job job);
  std::size_t waiting() const;

 private:
  void work();
  std::list<Job>::iterator next();

  std::size_t capacity_;
  std::function<void()> onIdle_;
  mutable std::mutex lock_;
  std::condition_variable changed_;
  std::list<Job> waiting_;
  std::set<std::string> running_;
  std::map<std::string, std::chrono::steady_clock::duration> timeHad_;
  bool isStopping_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace grader::serve::hand_in
