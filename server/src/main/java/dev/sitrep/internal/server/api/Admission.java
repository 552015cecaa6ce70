package dev.sitrep.internal.server.api;

import io.javalin.http.Handler;
import io.javalin.http.ServiceUnavailableResponse;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** Lets only so many costly requests run at once, so that they cannot use up the memory or the threads. */
final class Admission {
    private final Semaphore places;
    private final Duration patience;
    private final String whenFull;

    /** A request waits for one of the {@code places} for {@code patience}, and is then refused. */
    Admission(int places, Duration patience, String what) {
        this.places = new Semaphore(places, true);
        this.patience = patience;
        whenFull = places + " " + what + " are under way";
    }

    Handler around(Handler handler) {
        return context -> {
            if (!places.tryAcquire(patience.toMillis(), TimeUnit.MILLISECONDS)) {
                throw new ServiceUnavailableResponse("the server is busy (" + whenFull + "): try again shortly");
            }
            try {
                handler.handle(context);
            } finally {
                places.release();
            }
        };
    }
}
