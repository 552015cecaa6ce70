package dev.sitrep.internal.server.api;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.regex.Pattern;

/** Serves the web page's files, which hold no data and so need no token. */
final class Page {
    private static final Pattern FILE = Pattern.compile("/page/[a-z-]+\\.(js|css|svg)");
    private static final Map<String, String> TYPES = Map.of(
            "html",
            "text/html",
            "js",
            "text/javascript",
            "css",
            "text/css",
            "svg",
            "image/svg+xml",
            "json",
            "application/json");

    private Page() {}

    static boolean holds(String path) {
        return path.equals("/") || FILE.matcher(path).matches();
    }

    static void register(RoutesConfig routes) {
        routes.get("/", context -> send(context, "/page/index.html"));
        routes.get("/page/{file}", context -> send(context, holds(context.path()) ? context.path() : "/page/none"));
    }

    /** Sends one of this module's resources. */
    static void send(Context context, String resource) throws IOException {
        try (InputStream in = Page.class.getResourceAsStream("/dev/sitrep/internal/server" + resource)) {
            if (in == null) {
                throw new NotFoundResponse("no such file");
            }
            context.contentType(TYPES.get(resource.substring(resource.lastIndexOf('.') + 1)) + "; charset=utf-8")
                    .result(in.readAllBytes());
        }
    }
}
