package dev.sitrep.internal.server.work;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Lets threads wait for something to change. A waiter reads {@link #count} first, so that it misses no change. */
public final class Signal implements AutoCloseable {
    private long count;
    private boolean closed;

    /** Says that nothing will change any more, and wakes those who wait. */
    @Override
    public synchronized void close() {
        closed = true;
        raise();
    }

    public synchronized boolean isClosed() {
        return closed;
    }

    public synchronized void raise() {
        count++;
        notifyAll();
    }

    public synchronized long count() {
        return count;
    }

    /** Waits until the signal has been raised since {@code seen}, or the time has run out. */
    public synchronized void await(long seen, Duration longest) throws InterruptedException {
        long deadline = System.nanoTime() + longest.toNanos();
        while (count == seen) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                return;
            }
            TimeUnit.NANOSECONDS.timedWait(this, left);
        }
    }
}
