package dev.sitrep.internal.formats;

import dev.sitrep.InputException;
import dev.sitrep.internal.formats.input.Notices;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file to read.
 *
 * @param name what it lends to its only document: its own name, or its path if another input has that name too
 * @param inFolder whether it was found in a folder, and not named by the user
 */
record InputFile(Path path, String name, boolean inFolder) {
    /** Lists the inputs in order, and each folder's files by path. Hidden files and saved pages' assets are left out. */
    static List<InputFile> list(List<Path> inputs, Notices notices) throws IOException {
        List<InputFile> files = new ArrayList<>();
        for (Path input : inputs) {
            if (!isStandardInput(input) && !Files.exists(input)) {
                throw new InputException(input + ": no such file or folder");
            }
            boolean folder = !isStandardInput(input) && Files.isDirectory(input);
            for (Path path : folder ? filesIn(input, notices) : List.of(input)) {
                files.add(new InputFile(path, withoutGz(String.valueOf(path.getFileName())), folder));
            }
        }
        Map<String, Long> uses = files.stream().collect(Collectors.groupingBy(InputFile::name, Collectors.counting()));
        return files.stream()
                .map(file -> uses.getOrDefault(file.name, 0L) == 1
                        ? file
                        : new InputFile(file.path, file.path.toString(), file.inFolder))
                .toList();
    }

    static boolean isStandardInput(Path path) {
        return path.toString().equals("-");
    }

    static boolean isPipe(Path path) {
        return isStandardInput(path) || (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path));
    }

    static String withoutGz(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".gz") ? name.substring(0, name.length() - 3) : name;
    }

    private static List<Path> filesIn(Path folder, Notices notices) throws IOException {
        List<Path> files = new ArrayList<>();
        Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes attributes) {
                if (inner.equals(folder)) {
                    return FileVisitResult.CONTINUE;
                }
                if (holdsPageAssets(inner)) {
                    notices.warn(inner + ": not read, as it holds the images and scripts of a saved page");
                    return FileVisitResult.SKIP_SUBTREE;
                }
                return isHidden(inner) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                if (isHidden(file)) {
                    return FileVisitResult.CONTINUE;
                }
                if (attributes.isRegularFile()) {
                    files.add(file);
                } else {
                    notices.warn(file + ": not read, as it is not a regular file");
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) {
                if (!(e instanceof FileSystemLoopException)) {
                    // Opening it fails again, where --skip-bad applies.
                    files.add(file);
                }
                return FileVisitResult.CONTINUE;
            }
        });
        if (files.isEmpty()) {
            notices.warn(folder + ": holds no files");
        }
        Collections.sort(files);
        return files;
    }

    /** Dot files, the lock files of Office, and what macOS adds to an archive. */
    private static boolean isHidden(Path path) {
        String name = String.valueOf(path.getFileName());
        return name.startsWith(".") || name.startsWith("~$") || name.equals("__MACOSX");
    }

    private static boolean holdsPageAssets(Path folder) {
        String name = String.valueOf(folder.getFileName());
        return name.endsWith("_files")
                && Stream.of(".html", ".htm")
                        .anyMatch(ending -> Files.exists(folder.resolveSibling(name.replaceFirst("_files$", ending))));
    }
}
