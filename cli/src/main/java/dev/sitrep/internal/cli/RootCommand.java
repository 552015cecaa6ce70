package dev.sitrep.internal.cli;

import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ScopeType;

/** What {@code sitrep} and all its subcommands have in common. */
@Command(
        name = "sitrep",
        description = "Follows an event in a news stream, says only what is new, and writes cited briefs.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        sortOptions = false,
        usageHelpWidth = 100,
        versionProvider = RootCommand.Version.class)
class RootCommand {
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {
                "sitrep "
                        + Objects.requireNonNullElse(
                                Main.class.getPackage().getImplementationVersion(), "(not packaged)")
            };
        }
    }
}
