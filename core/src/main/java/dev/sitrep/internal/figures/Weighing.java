package dev.sitrep.internal.figures;

import dev.sitrep.Figure;
import dev.sitrep.Figure.Qualifier;
import dev.sitrep.internal.figures.Claim.Scope;
import dev.sitrep.internal.figures.Claim.Trend;
import dev.sitrep.internal.figures.History.Disagreement;
import dev.sitrep.internal.figures.History.Standing;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Follows the best figure of one kind through claims in time order, never looking ahead. Tolls mostly rise while old
 * copies keep arriving, so a higher figure needs little support and a lower one needs a reason.
 */
final class Weighing {
    /** A higher figure needs backing among this many of the latest claims. */
    private static final int WINDOW = 40;

    private static final Duration RECENT = Duration.ofDays(2);
    /** How long copies of a replaced figure go on arriving, and how close in time two figures are to be rivals. */
    private static final Duration ECHO = Duration.ofHours(12);
    /** Figures further apart than this factor are taken to count different things. */
    private static final int FAR = 5;

    /** A figure that nobody has given for this long yields to a new one, even a lower. */
    private static final Duration STALE = Duration.ofDays(7);

    private static final int MOST_BACKING = 8;

    /** The different sentences that gave one value. */
    private static final class Support {
        final Set<String> sentences = new HashSet<>();
        final Set<String> sinceBest = new HashSet<>();
        boolean wasBest;
        boolean withdrawn;
    }

    private final NavigableMap<Long, Support> support = new TreeMap<>();
    private final Set<Support> gaining = new HashSet<>();
    private final Deque<Claim> recent = new ArrayDeque<>();
    private final Set<String> wholePlaces = new HashSet<>();
    private final List<History.Entry> entries = new ArrayList<>();
    private final Map<List<Long>, Disagreement> disagreements = new LinkedHashMap<>();
    private @Nullable Claim best;
    private long formerValue = -1;
    private Instant bestLastSaid = Instant.MIN;

    /** Weighs the next claim. */
    Standing add(Claim claim) {
        Standing standing = claim.scope() == Scope.ELSEWHERE ? Standing.UNRELATED : weigh(claim);
        entries.add(new History.Entry(claim.figure(), claim.place(), standing));
        return standing;
    }

    /** Null if no claim was about the event. */
    @Nullable
    History history() {
        return best == null
                ? null
                : new History(
                        best.figure().kind(), best.figure(), List.copyOf(entries), List.copyOf(disagreements.values()));
    }

    /** The best figure, if it has replaced that of a claim which had this standing. */
    @Nullable
    Figure replacing(Claim claim, Standing standing) {
        if (best == null
                || !standing.isTotal()
                || best.restates(claim)
                || (claim.restates(best) && !best.time().isAfter(claim.time()))) {
            return null;
        }
        return standing == Standing.DISPUTES && !best.time().isAfter(claim.time()) ? null : best.figure();
    }

    private Standing weigh(Claim claim) {
        Support own = supportOf(claim);
        if (own.sentences.add(claim.figure().text()) && isWhole(claim)) {
            own.sinceBest.add(claim.figure().text());
            gaining.add(own);
        }
        recent.addLast(claim);
        if (recent.size() > WINDOW) {
            recent.removeFirst();
        }
        Claim held = best;
        if (held == null) {
            return adopt(claim, Standing.BEST);
        }
        if (claim.restates(held)
                && (claim.scope() != Scope.PART || held.scope() == Scope.PART || claim.value() == held.value())) {
            return agree(claim, held);
        }
        if (claim.value() > held.value() ? raises(claim, held) : lowers(claim, held)) {
            return replace(claim, held);
        }
        boolean stillFeared = claim.tentative() && claim.value() > held.value();
        if (own.wasBest
                && !stillFeared
                && claim.scope() != Scope.PART
                && (isWhole(claim) || claim.value() * 2 >= held.value())) {
            return Standing.OUTDATED;
        }
        boolean far = claim.value() > held.value() * FAR || claim.value() * FAR < held.value();
        boolean beside = claim.figure().text().equals(held.figure().text()) && !claim.tentative();
        if (!isWhole(claim)
                || beside
                || (far && claim.figure().attribution() == null)
                || claim.value() * FAR * FAR < held.value()
                || claim.value() > held.value() * FAR * FAR) {
            return claim.value() > held.value() ? Standing.UNRELATED : Standing.PART;
        }
        // While a toll climbs, reports of the levels that it has passed keep arriving.
        boolean passed = claim.value() < held.value()
                && claim.trend() != Trend.LOWERED
                && (claim.value() <= formerValue
                        || (claim.figure().attribution() == null
                                && claim.figure().qualifier() == Qualifier.AT_LEAST));
        if (passed) {
            return Standing.OUTDATED;
        }
        disagree(held, claim);
        return Standing.DISPUTES;
    }

    private Standing agree(Claim claim, Claim held) {
        if (claim.value() == held.value()) {
            restated(claim);
            if (claim.figure().place() != null && claim.scope() == Scope.LOCAL && held.scope() == Scope.WHOLE) {
                wholePlaces.add(claim.figure().place());
            }
            boolean firmer = (held.tentative() && !claim.tentative() && isWhole(claim))
                    || (held.scope() == Scope.PART && claim.scope() == Scope.WHOLE && !claim.tentative());
            if (firmer) {
                return adopt(claim, Standing.BEST);
            }
        }
        return Standing.AGREES;
    }

    private boolean raises(Claim claim, Claim held) {
        if (claim.tentative()
                && !held.tentative()
                && held.scope() != Scope.PART
                && bestLastSaid.plus(RECENT).isAfter(claim.time())) {
            return false;
        }
        if (supportOf(claim).withdrawn
                && !(claim.trend() == Trend.ROSE && supportOf(claim).sentences.size() <= 2)) {
            return isWhole(claim) && outlasts(claim, held);
        }
        // The busier the stream, the more surely a true rise is repeated, and the more stray figures there are.
        boolean leap = claim.value() > 2 * held.value() + 10;
        boolean doubtful = leap && held.scope() != Scope.PART && !isWhole(claim);
        List<Claim> window = recent.stream()
                .filter(other -> !claim.anchored() || !other.time().plus(RECENT).isBefore(claim.time()))
                .toList();
        long backing = window.stream()
                .filter(other -> other.value() > held.value()
                        && other.value() * 3 >= claim.value() * 2
                        && other.value() <= claim.value() * 2)
                .map(other -> other.figure().text())
                .distinct()
                .count();
        int share = window.size() / (doubtful ? 4 : leap ? 6 : claim.anchored() ? 20 : 8);
        int entrenched = Math.min(supportOf(held).sentences.size() / 10, MOST_BACKING / 2);
        return backing > Math.max(share, entrenched);
    }

    private boolean lowers(Claim claim, Claim held) {
        boolean samePlace = claim.scope() == Scope.LOCAL
                && claim.figure().place() != null
                && claim.figure().place().equals(held.figure().place());
        boolean sameGroup = claim.figure().group() != null
                && claim.figure().group().equals(held.figure().group());
        if (claim.trend() == Trend.LOWERED
                && (isWhole(claim) || samePlace || sameGroup)
                && claim.value() * FAR * FAR >= held.value()) {
            return !supportOf(claim).wasBest
                    || supportOf(claim).sinceBest.contains(claim.figure().text());
        }
        if (claim.tentative() || claim.trend() == Trend.ROSE || !(isWhole(claim) || samePlace)) {
            return false;
        }
        if (held.restates(claim)
                && supportOf(claim).sentences.size()
                        >= supportOf(held).sentences.size()) {
            return !supportOf(claim).wasBest;
        }
        boolean isNew = supportOf(claim).sentences.size() == 1 && claim.time().isAfter(bestLastSaid);
        boolean near = claim.value() * 2 >= held.value();
        boolean corrects = isNew
                && claim.figure().qualifier() != Qualifier.AT_LEAST
                && ((near
                                && (held.tentative()
                                        || sameSpeaker(claim, held)
                                        || bestLastSaid.plus(STALE).isBefore(claim.time()))
                                && supportOf(held).sentences.size() <= 2)
                        || (claim.figure().kind() == Figure.Kind.MISSING
                                && claim.scope() == Scope.WHOLE
                                && supportOf(held).sentences.size() <= 2));
        return corrects || outlasts(claim, held);
    }

    /** Whether sources have stopped giving the best figure, and keep giving this one. */
    private boolean outlasts(Claim claim, Claim held) {
        Support own = supportOf(claim);
        int against = supportOf(held).sentences.size();
        boolean near = claim.value() * 2 >= held.value();
        // A stray figure stands alone; a true toll has the steps that led up to it.
        int around = near
                ? against
                : support.subMap(held.value() / 2, true, held.value() * 2, true).values().stream()
                        .mapToInt(other -> other.sentences.size())
                        .sum();
        boolean ahead = own.sentences.size() > 2 * around && !own.withdrawn;
        boolean plausible = ahead || (near && (!own.wasBest || own.withdrawn));
        boolean quiet = !bestLastSaid.plus(ECHO).isAfter(claim.time());
        int since = own.sinceBest.size();
        // A figure that was the best before has many copies, which prove little.
        int needed = own.wasBest ? 2 * against : Math.min(against, MOST_BACKING);
        return plausible && (quiet ? since >= Math.max(2, needed) : ahead && since >= Math.max(MOST_BACKING, needed));
    }

    private Standing replace(Claim claim, Claim held) {
        boolean lower = claim.value() < held.value();
        supportOf(held).withdrawn = lower
                && (claim.trend() == Trend.LOWERED || supportOf(held).sentences.size() > 2);
        formerValue = lower ? -1 : held.value();
        boolean rivals = !lower
                && isWhole(claim)
                && isWhole(held)
                && claim.trend() == Trend.NONE
                && held.figure().qualifier() != Qualifier.AT_LEAST
                && !held.restates(claim)
                && speaker(claim) != null
                && speaker(held) != null
                && !Objects.equals(speaker(claim), speaker(held))
                && held.time().plus(ECHO).isAfter(claim.time());
        // A lower figure that nobody calls a revision contradicts the one that it replaces.
        boolean undercuts = lower
                && claim.trend() != Trend.LOWERED
                && claim.figure().kind() != Figure.Kind.MISSING
                && !held.restates(claim)
                && !sameSpeaker(claim, held)
                && held.time().plus(STALE).isAfter(claim.time());
        if (rivals || undercuts) {
            disagree(claim, held);
        }
        return adopt(claim, lower && !held.restates(claim) ? Standing.REVISED_DOWN : Standing.BEST);
    }

    private Standing adopt(Claim claim, Standing standing) {
        best = claim;
        supportOf(claim).wasBest = true;
        supportOf(claim).withdrawn = false;
        restated(claim);
        return standing;
    }

    private void restated(Claim claim) {
        bestLastSaid = claim.time();
        gaining.forEach(other -> other.sinceBest.clear());
        gaining.clear();
    }

    private void disagree(Claim held, Claim other) {
        disagreements.putIfAbsent(
                List.of(held.value(), other.value()), new Disagreement(held.figure(), other.figure()));
    }

    /** A place stands for the whole event once the total has been given for it too. */
    private boolean isWhole(Claim claim) {
        return claim.scope() == Scope.WHOLE
                || (claim.scope() == Scope.LOCAL
                        && wholePlaces.contains(claim.figure().place()));
    }

    private static boolean sameSpeaker(Claim one, Claim other) {
        String speaker = one.figure().attribution();
        return speaker != null && speaker.equalsIgnoreCase(other.figure().attribution());
    }

    private static @Nullable String speaker(Claim claim) {
        return claim.figure().attribution() != null
                ? claim.figure().attribution()
                : claim.figure().source();
    }

    private Support supportOf(Claim claim) {
        return support.computeIfAbsent(claim.value(), value -> new Support());
    }
}
