package dev.sitrep.internal.server.work;

import java.time.Duration;

/** A thread that does a job in rounds until it is closed, and rests when there is nothing to do. */
public final class Worker implements AutoCloseable {
    private static final Duration REST_AFTER_FAULT = Duration.ofSeconds(10);
    private static final Duration LONGEST_GOODBYE = Duration.ofSeconds(20);

    private final Thread thread;
    private volatile boolean closed;

    /** One round of a job. */
    public interface Round {
        /** Returns whether there is more to do at once. */
        boolean run() throws InterruptedException;
    }

    /** Starts the thread. It rests for {@code rest}, or until {@code wake} is raised. */
    public Worker(String job, Round round, Signal wake, Duration rest, Log log) {
        thread = new Thread(() -> work(job, round, wake, rest, log), job);
        thread.setDaemon(true);
        thread.start();
    }

    private void work(String job, Round round, Signal wake, Duration rest, Log log) {
        try {
            while (!closed) {
                long seen = wake.count();
                try {
                    if (!round.run()) {
                        wake.await(seen, rest);
                    }
                } catch (RuntimeException | VirtualMachineError | LinkageError e) {
                    if (!closed) {
                        log.fault(job, e);
                        Thread.sleep(REST_AFTER_FAULT.toMillis());
                    }
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** A round that outlasts the wait loses nothing, since all work is committed in transactions. */
    @Override
    public void close() {
        closed = true;
        thread.interrupt();
        try {
            thread.join(LONGEST_GOODBYE.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
