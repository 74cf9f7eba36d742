package nonet.progress;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import nonet.engine.grid.Preset;
import nonet.engine.logic.Difficulty;
import nonet.game.Kind;

/** Figures drawn from the player's results. The work is done on construction, so that no question takes long. */
public final class Statistics {
    public static final Statistics NONE = new Statistics(List.of());

    private final List<Result> results;
    private final List<Result> wins;
    private final Map<String, Result> byGame = new LinkedHashMap<>();

    private final Map<Kind, LevelStatistics> levels = new HashMap<>();
    private final Map<LocalDate, Set<Difficulty>> solvedDailies = new HashMap<>();

    /** For each day with a solved daily puzzle: how many days in a row end with it. */
    private final Map<LocalDate, Integer> streaks = new HashMap<>();

    private final int longestStreak;
    private final List<YearMonth> trophies;
    private final Set<String> solvedPuzzles;

    /** Takes the results of the games that are over, oldest first, with those that the player has removed. */
    public Statistics(List<Result> all) {
        all.forEach(result -> byGame.put(result.game(), result));
        results = all.stream()
                .filter(result -> result.status() == Result.Status.COUNTED)
                .toList();
        wins = results.stream().filter(Result::won).toList();

        results.stream()
                .collect(Collectors.groupingBy(Result::kind))
                .forEach((kind, own) -> levels.put(kind, new LevelStatistics(own)));
        for (Result result : results) {
            LocalDate daily = result.daily();
            if (result.won() && daily != null) {
                solvedDailies
                        .computeIfAbsent(daily, day -> EnumSet.noneOf(Difficulty.class))
                        .add(result.kind().level());
            }
        }
        new TreeSet<>(solvedDailies.keySet())
                .forEach(day -> streaks.put(day, streaks.getOrDefault(day.minusDays(1), 0) + 1));
        longestStreak = streaks.values().stream().max(Integer::compare).orElse(0);
        solvedPuzzles = wins.stream().map(Result::puzzle).collect(Collectors.toSet());
        trophies = fullMonths(all);
    }

    /** A trophy stays when one of its results is deleted, and goes only with a reset. */
    private static List<YearMonth> fullMonths(List<Result> all) {
        Map<YearMonth, Long> days = all.stream()
                .filter(result -> result.won() && result.status() != Result.Status.RESET)
                .flatMap(result -> Stream.ofNullable(result.daily()))
                .distinct()
                .collect(Collectors.groupingBy(YearMonth::from, Collectors.counting()));
        return days.keySet().stream()
                .filter(month -> days.getOrDefault(month, 0L) == month.lengthOfMonth())
                .sorted()
                .toList();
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
        return results;
    }

    public List<Result> wins() {
        return wins;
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
