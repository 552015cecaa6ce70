package dev.sitrep.internal.server.work;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;

/**
 * Runs calls to other hosts side by side: one at a time for each feed or webhook, and few enough for each host that a
 * slow one cannot take every thread.
 */
public final class Errands implements AutoCloseable {
    private static final int MOST = 64;
    private static final int MOST_FOR_A_HOST = 8;

    private final Map<Long, String> running = new HashMap<>();
    private final Set<Long> justFinished = new HashSet<>();
    private final ExecutorService threads;
    private final Signal done;
    private final Log log;
    private final String job;

    /** {@code done} is raised whenever an errand ends. */
    public Errands(String job, Signal done, Log log) {
        this.job = job;
        this.done = done;
        this.log = log;
        threads = Executors.newCachedThreadPool(task -> {
            Thread thread = new Thread(task, job);
            thread.setDaemon(true);
            return thread;
        });
    }

    /** Call this before reading what is due: an errand that ends after it may have made that reading stale. */
    public synchronized void newRound() {
        justFinished.clear();
    }

    /** Starts the errand, unless it is under way or there is no room for it yet. */
    public synchronized void offer(long id, String host, Runnable errand) {
        if (running.containsKey(id)
                || justFinished.contains(id)
                || running.size() >= MOST
                || Collections.frequency(running.values(), host) >= MOST_FOR_A_HOST) {
            return;
        }
        running.put(id, host);
        threads.execute(() -> run(id, errand));
    }

    private void run(long id, Runnable errand) {
        try {
            errand.run();
        } catch (Exception e) {
            // OkHttp is Kotlin, and throws InterruptedException undeclared.
            rest(e);
        } finally {
            synchronized (this) {
                running.remove(id);
                justFinished.add(id);
            }
            done.raise();
        }
    }

    /** An errand that could not even record its failure is due again at once, and must not hammer its host. */
    private void rest(Exception failure) {
        if (threads.isShutdown()) {
            return;
        }
        log.fault(job, failure);
        try {
            TimeUnit.MINUTES.sleep(1);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
