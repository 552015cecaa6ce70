package dev.sitrep.internal.server.outbound;

import dev.sitrep.InputException;
import dev.sitrep.internal.formats.input.UnreadableException;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.UnknownHostException;
import java.nio.charset.Charset;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import okhttp3.Call;
import okhttp3.Headers;
import okhttp3.HttpUrl;
import okhttp3.MediaType;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.RequestBody;
import okhttp3.Response;
import org.jspecify.annotations.Nullable;

/** The server's only way out: HTTP within limits of time, size and redirects, to addresses that the guard permits. */
public final class WebClient implements AutoCloseable {
    private static final int MOST_REDIRECTS = 5;
    private static final int MOST_MEGABYTES = 10;
    private static final int LONGEST_ADDRESS = 2000;
    private static final int NOT_MODIFIED = 304;

    private final OkHttpClient client;
    private final AddressGuard guard;
    private final Resolver resolver;
    private final Duration timeLimit;
    private final Clock clock;

    /** Looks up a host's addresses. */
    public interface Resolver {
        Resolver SYSTEM = host -> List.of(InetAddress.getAllByName(host));

        List<InetAddress> lookUp(String host) throws UnknownHostException;
    }

    /** What an address gave, and where it was found in the end. */
    public record Fetched(
            String url,
            byte[] body,
            @Nullable Charset charset,
            @Nullable String etag,
            @Nullable String lastModified) {}

    /** {@code timeLimit} holds for a whole call, with its redirects and its body. */
    public WebClient(AddressGuard guard, Resolver resolver, Duration timeLimit, Clock clock) {
        this.guard = guard;
        this.resolver = resolver;
        this.timeLimit = timeLimit;
        this.clock = clock;
        // A proxy would connect on our behalf, past the guard.
        client = new OkHttpClient.Builder()
                .proxy(Proxy.NO_PROXY)
                .socketFactory(new GuardedSockets(guard))
                .dns(resolver::lookUp)
                .followRedirects(false)
                .readTimeout(timeLimit)
                .build();
    }

    /**
     * Returns an address that a user typed in its standard form, or says at once why it will not do. This is a courtesy:
     * the check that counts is made on every connection. A name that is unknown for now passes.
     */
    public String check(String typed) {
        String address = typed.strip().replaceFirst("(?i)^feed:(?=https?:)|^feed://", "");
        HttpUrl url = HttpUrl.parse(address.matches("(?s)[\\w-]+(\\.[\\w-]+)+(/.*)?") ? "https://" + address : address);
        if (url == null || address.length() > LONGEST_ADDRESS) {
            throw new InputException(UnreadableException.quote(typed) + " is not an http or https address");
        }
        if (!url.username().isEmpty()) {
            throw new InputException("an address must not hold a user name or password");
        }
        List<InetAddress> addresses = addresses(url.host());
        if (!addresses.isEmpty() && addresses.stream().noneMatch(guard::permits)) {
            throw new InputException(url + " " + GuardedSockets.refusal(addresses.get(0)));
        }
        return url.newBuilder().fragment(null).build().toString();
    }

    private List<InetAddress> addresses(String host) {
        try {
            return resolver.lookUp(host);
        } catch (UnknownHostException e) {
            return List.of();
        }
    }

    /** The host and port of an address that has passed {@link #check}. */
    public static String hostOf(String url) {
        HttpUrl parsed = HttpUrl.get(url);
        return parsed.host() + ":" + parsed.port();
    }

    /** Fetches an address; nothing if the validators, given from an earlier answer, show that it has not changed. */
    public Optional<Fetched> get(String address, @Nullable String etag, @Nullable String lastModified)
            throws CallException {
        long deadline = System.nanoTime() + timeLimit.toNanos();
        Headers.Builder headers = new Headers.Builder();
        if (etag != null) {
            headers.add("If-None-Match", etag);
        }
        if (lastModified != null) {
            headers.add("If-Modified-Since", lastModified);
        }
        HttpUrl url = HttpUrl.parse(address);
        for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
            if (url == null) {
                throw new CallException("it leads to an address that is not http or https");
            }
            try (Response response = call(new Request.Builder().url(url).headers(headers.build()), deadline)) {
                String location = response.header("Location");
                if (response.isRedirect() && location != null) {
                    url = url.resolve(location);
                } else {
                    return response.code() == NOT_MODIFIED ? Optional.empty() : Optional.of(read(successful(response)));
                }
            } catch (IOException e) {
                throw explained(e);
            }
        }
        throw new CallException("it redirects more than " + MOST_REDIRECTS + " times");
    }

    /** Sends JSON. A redirect is a failure, since a signed message is meant for one address. */
    public void post(String address, Map<String, String> headers, byte[] json) throws CallException {
        Request.Builder request = new Request.Builder()
                .url(address)
                .headers(Headers.of(headers))
                .post(RequestBody.create(json, MediaType.get("application/json")));
        try (Response response = call(request, System.nanoTime() + timeLimit.toNanos())) {
            successful(response);
        } catch (IOException e) {
            throw explained(e);
        }
    }

    private Response call(Request.Builder request, long deadline) throws IOException {
        Call call = client.newCall(request.header("User-Agent", "Sitrep").build());
        call.timeout().timeout(Math.max(1, deadline - System.nanoTime()), TimeUnit.NANOSECONDS);
        return call.execute();
    }

    private Response successful(Response response) throws CallException {
        if (!response.isSuccessful()) {
            throw new CallException("it answered with HTTP status " + response.code(), retryAfter(response), null);
        }
        return response;
    }

    private Duration retryAfter(Response response) {
        String seconds = Objects.requireNonNullElse(response.header("Retry-After"), "");
        if (seconds.matches("\\d{1,15}")) {
            return Duration.ofSeconds(Long.parseLong(seconds));
        }
        Instant date = response.headers().getInstant("Retry-After");
        return date == null ? Duration.ZERO : Duration.between(clock.instant(), date);
    }

    /** The limit holds for the body once expanded, so a small gzip cannot get past it. */
    private static Fetched read(Response response) throws IOException {
        byte[] body = response.body().byteStream().readNBytes((MOST_MEGABYTES << 20) + 1);
        if (body.length > MOST_MEGABYTES << 20) {
            throw new CallException("its answer is larger than the limit of " + MOST_MEGABYTES + " MB");
        }
        MediaType type = response.body().contentType();
        return new Fetched(
                response.request().url().toString(),
                body,
                type == null ? null : type.charset(),
                validator(response, "ETag"),
                validator(response, "Last-Modified"));
    }

    /** A header that will be sent back, if it is fit to be. */
    private static @Nullable String validator(Response response, String name) {
        String value = response.header(name);
        return value != null && value.matches("[ -~]{1,500}") ? value : null;
    }

    private CallException explained(IOException failure) {
        if (failure instanceof CallException known) {
            return known;
        }
        String message;
        if (failure instanceof UnknownHostException) {
            message = "its host name is unknown";
        } else if (failure instanceof InterruptedIOException) {
            message = "it did not answer in full within " + timeLimit.toSeconds() + " seconds";
        } else {
            message = "the connection failed: " + failure.getMessage();
        }
        return new CallException(message, Duration.ZERO, failure);
    }

    @Override
    public void close() {
        client.dispatcher().cancelAll();
        client.connectionPool().evictAll();
    }
}
