package dev.sitrep.internal.server.engine;

/** Documents that were refused because too many are waiting already. */
public final class QueueFullException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public QueueFullException(String cause) {
        super("the queue is full (" + cause + "), so nothing was stored: try again shortly");
    }
}
