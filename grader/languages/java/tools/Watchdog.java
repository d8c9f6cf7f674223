package grader;

import java.lang.management.ManagementFactory;

/** Holds each call to the time limit. Quick calls cost it nothing: it only times one that stays. */
class Watchdog {
  private static final long LOOK_EVERY_MILLIS = 25;

  private final Channel channel;
  private final long cpuMillis;
  private final long idleMillis;
  private long finishedCalls;

  private long watchedCall = -1;
  private long cpuAtFirstLook;
  private long idleSoFar;

  Watchdog(Channel channel, long cpuMillis, long idleMillis) {
    this.channel = channel;
    this.cpuMillis = cpuMillis;
    this.idleMillis = idleMillis;
  }

  /** Under the same lock as a verdict, so that one is never laid on the call after. */
  synchronized void finishCall(String record) {
    channel.send(record);
    finishedCalls++;
  }

  /** Starts the thread, and returns when it ends. */
  void watch(Thread caller) throws InterruptedException {
    caller.start();
    while (caller.isAlive()) {
      caller.join(LOOK_EVERY_MILLIS);
      look(caller, caller.getState() != Thread.State.RUNNABLE);
    }
  }

  private synchronized void look(Thread caller, boolean idle) {
    if (watchedCall != finishedCalls) {
      watchedCall = finishedCalls;
      cpuAtFirstLook = -1;
      idleSoFar = 0;
      return;
    }
    long cpu = cpuMillisOf(caller);
    if (cpuAtFirstLook < 0) {
      cpuAtFirstLook = cpu;
    }
    idleSoFar += idle ? LOOK_EVERY_MILLIS : 0;
    if (cpu - cpuAtFirstLook > cpuMillis || idleSoFar > idleMillis) {
      channel.sendAndRestart(overdue(idleSoFar > idleMillis));
    }
  }

  /** The record for a call that is past its time. */
  String overdue(boolean idle) {
    return idle ? "idle" : "slow";
  }

  @SuppressWarnings("deprecation") // Its successor, threadId, is not in Java 17.
  static long cpuMillisOf(Thread thread) {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1_000_000;
  }
}
