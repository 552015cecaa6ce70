package dev.sitrep.internal.server.store;

import dev.sitrep.InputException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.sqlite.SQLiteConfig;

/** Copies a store as of one moment, whether or not its server is running. The copy is a data folder itself. */
public final class Backup {
    private Backup() {}

    /** Returns the size of the copy in bytes. It never replaces a store. */
    public static long copy(Path from, Path to) throws IOException {
        Path source = from.resolve(Store.FILE);
        Path target = to.resolve(Store.FILE);
        if (!Files.isRegularFile(source)) {
            throw new InputException(from + ": holds no Sitrep store; name the server's folder with --data");
        }
        if (Files.exists(target)) {
            throw new InputException(to + ": already holds a store; name a new folder");
        }
        Path partial = Store.createFolder(to).resolve(Store.FILE + ".partial");
        Files.deleteIfExists(partial);
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(30_000);
        try (Connection connection = Database.source(source, config).getConnection();
                PreparedStatement vacuum = connection.prepareStatement("VACUUM INTO ?")) {
            vacuum.setString(1, partial.toAbsolutePath().toString());
            vacuum.execute();
        } catch (SQLException e) {
            Files.deleteIfExists(partial);
            throw new InputException(source + ": could not be copied to " + to + ": " + e.getMessage(), e);
        }
        try (FileChannel copy = FileChannel.open(partial, StandardOpenOption.WRITE)) {
            copy.force(true);
        }
        Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
        return Files.size(target);
    }
}
