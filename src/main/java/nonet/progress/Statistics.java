package nonet.progress;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;

/** Figures drawn from the player's results. The work is done on construction, so that no question takes long. */
public final class Statistics {
    public static final Statistics NONE = new Statistics(List.of());

    private final List<Result> results = new ArrayList<>();
    private final List<Result> wins = new ArrayList<>();
    private final Map<String, Result> byGame = new LinkedHashMap<>();

    private final Map<Kind, LevelStatistics> levels = new HashMap<>();
    private final Map<LocalDate, Set<Difficulty>> solvedDailies = new HashMap<>();

    /** For each day with a solved daily puzzle: how many days in a row end with it. */
    private final Map<LocalDate, Integer> streaks = new HashMap<>();

    private final int longestStreak;
    private final List<YearMonth> trophies;
    private final Set<String> solvedPuzzles = new HashSet<>();

    /** Takes the results of the games that are over, oldest first, with those that the player has removed. */
    public Statistics(List<Result> all) {
        Map<Kind, List<Result>> byKind = new HashMap<>();
        // A trophy stays when one of its results is deleted, and goes only with a reset.
        SortedSet<LocalDate> trophyDays = new TreeSet<>();
        for (Result result : all) {
            byGame.put(result.game(), result);
            LocalDate daily = result.daily();
            if (result.won() && daily != null && result.status() != Result.Status.RESET) {
                trophyDays.add(daily);
            }
            if (result.status() == Result.Status.COUNTED) {
                results.add(result);
                byKind.computeIfAbsent(result.kind(), kind -> new ArrayList<>()).add(result);
                if (result.won()) {
                    addWin(result);
                }
            }
        }
        for (Map.Entry<Kind, List<Result>> own : byKind.entrySet()) {
            levels.put(own.getKey(), new LevelStatistics(own.getValue()));
        }
        int longest = 0;
        for (LocalDate day : new TreeSet<>(solvedDailies.keySet())) {
            int streak = streaks.getOrDefault(day.minusDays(1), 0) + 1;
            streaks.put(day, streak);
            longest = Math.max(longest, streak);
        }
        longestStreak = longest;
        trophies = fullMonths(trophyDays);
    }

    private void addWin(Result win) {
        wins.add(win);
        solvedPuzzles.add(win.puzzle());
        LocalDate daily = win.daily();
        if (daily != null) {
            solvedDailies
                    .computeIfAbsent(daily, day -> EnumSet.noneOf(Difficulty.class))
                    .add(win.kind().level());
        }
    }

    private static List<YearMonth> fullMonths(SortedSet<LocalDate> days) {
        List<YearMonth> months = new ArrayList<>();
        for (LocalDate day : days) {
            if (day.getDayOfMonth() == 1 && days.subSet(day, day.plusMonths(1)).size() == day.lengthOfMonth()) {
                months.add(YearMonth.from(day));
            }
        }
        return List.copyOf(months);
    }

    /** The figures as they would be without this game. */
    public Statistics without(String game) {
        return new Statistics(byGame.values().stream()
                .filter(result -> !result.game().equals(game))
                .toList());
    }

    /** The months in which every day's puzzle is solved, oldest first. */
    public List<YearMonth> trophies() {
        return trophies;
    }

    /** On how many days of the month a daily puzzle is solved. */
    public int solvedDays(YearMonth month) {
        return (int) month.atDay(1)
                .datesUntil(month.plusMonths(1).atDay(1))
                .filter(this::solvedDaily)
                .count();
    }

    /** On how many days in all a daily puzzle is solved. */
    public int solvedDays() {
        return solvedDailies.size();
    }

    /** The most levels that are solved of any one day's puzzles. */
    public int mostLevelsInADay() {
        return solvedDailies.values().stream().mapToInt(Set::size).max().orElse(0);
    }

    /** Whether the puzzle with this tagged line has been won, wherever it came from. */
    public boolean hasSolved(String line) {
        return solvedPuzzles.contains(Result.fingerprint(line));
    }

    /** The results that count, oldest first. */
    public List<Result> results() {
        return Collections.unmodifiableList(results);
    }

    public List<Result> wins() {
        return Collections.unmodifiableList(wins);
    }

    /** The game's result, even if the player has removed it. */
    public Optional<Result> of(String game) {
        return Optional.ofNullable(byGame.get(game));
    }

    /** How many wins the player has removed in this way. */
    public long removedWins(Result.Status removal) {
        return byGame.values().stream()
                .filter(result -> result.won() && result.status() == removal)
                .count();
    }

    public LevelStatistics at(Kind kind) {
        return levels.getOrDefault(kind, LevelStatistics.NONE);
    }

    public boolean hasWon(Preset preset) {
        return levels.entrySet().stream()
                .anyMatch(level ->
                        level.getKey().preset() == preset && level.getValue().won() > 0);
    }

    public int won() {
        return wins.size();
    }

    /** Whether a daily puzzle of that date is solved, at any level and on any day. */
    public boolean solvedDaily(LocalDate date) {
        return solvedDailies.containsKey(date);
    }

    public boolean solvedDaily(LocalDate date, Difficulty level) {
        return solvedDailies.getOrDefault(date, Set.of()).contains(level);
    }

    /** Days in a row with a solved daily puzzle. Today's being still open does not break the run. */
    public int streak(LocalDate today) {
        return streaks.getOrDefault(solvedDaily(today) ? today : today.minusDays(1), 0);
    }

    public int longestStreak() {
        return longestStreak;
    }
}
