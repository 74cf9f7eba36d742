package nonet.cli;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import nonet.engine.generate.Symmetry;
import nonet.engine.grid.Variant;
import nonet.engine.logic.Difficulty;
import nonet.engine.logic.Technique;
import nonet.format.TextForm;
import nonet.ids.Ids;
import nonet.render.Book;
import nonet.text.Language;
import nonet.text.Messages;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Option;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Parses the arguments and runs one command. The help texts are in the bundle "cli". */
@Command(name = "nonet", sortOptions = false)
public final class Cli {
    /** The names of the commands, between spaces. It is a constant, so using it does not load this class. */
    public static final String COMMANDS = " classic generate solve rate explain steps convert print ";

    static final int SUCCESS = 0;
    static final int NO_SINGLE_SOLUTION = 1;
    static final int BAD_INPUT = 2;

    @Option(names = "--language", paramLabel = "en|ru", scope = ScopeType.INHERIT)
    @Nullable
    String language;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            scope = ScopeType.INHERIT)
    boolean version;

    private Cli() {}

    /** Runs a command, and returns the exit status. */
    public static int run(Terminal terminal, String... arguments) {
        // The language is needed before parsing, for the help and for the parser's own complaints.
        Matcher asked = java.util.regex.Pattern.compile("--language[ =](\\S+)").matcher(String.join(" ", arguments));
        Locale locale = asked.find() ? Locale.forLanguageTag(asked.group(1)) : terminal.locale();
        Output output = new Output(terminal, new Messages(Language.of(locale)));
        int status;
        try {
            status = parser(output).execute(arguments);
        } finally {
            output.flush();
        }
        Optional<IOException> failure = terminal.outputFailure();
        if (failure.isPresent()) {
            output.complain(output.text()
                    .get("cli.not-written", String.valueOf(failure.get().getMessage())));
            return BAD_INPUT;
        }
        return status;
    }

    /** What the program does when it is asked for its window and there is no screen. */
    public static int runWithoutDisplay(Terminal terminal) {
        terminal.err().println(new Messages(Language.of(terminal.locale())).get("cli.no-display"));
        terminal.err().flush();
        return run(terminal, "classic");
    }

    private static CommandLine parser(Output output) {
        Messages text = output.text();
        CommandLine parser = new CommandLine(new Cli())
                .addSubcommand(new ClassicCommand(output))
                .addSubcommand(new GenerateCommand(output))
                .addSubcommand(new SolveCommand(output))
                .addSubcommand(new RateCommand(output))
                .addSubcommand(new ExplainCommand(output))
                .addSubcommand(new StepsCommand(output))
                .addSubcommand(new ConvertCommand(output))
                .addSubcommand(new PrintCommand(output))
                .setExpandAtFiles(false)
                .setResourceBundle(text.bundle("cli"))
                .setOut(output.terminal().out())
                .setErr(output.terminal().err())
                .setParameterExceptionHandler((fault, arguments) -> {
                    output.complain(describe(text, fault));
                    output.complain(text.get(
                            "cli.see-help",
                            fault.getCommandLine().getCommandSpec().qualifiedName()));
                    return BAD_INPUT;
                })
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    output.complain(
                            failure instanceof UsageException
                                    ? "" + failure.getMessage()
                                    : text.get("cli.failed", failure));
                    return BAD_INPUT;
                });
        parser.registerConverter(Integer.class, value -> number(text, value, Integer::valueOf));
        parser.registerConverter(int.class, value -> number(text, value, Integer::valueOf));
        parser.registerConverter(Long.class, value -> number(text, value, Long::valueOf));
        acceptIds(parser, text, Variant.class, Variant::id);
        Stream.of(Difficulty.class, Symmetry.class, Technique.class, TextForm.class, Book.Paper.class)
                .forEach(type -> acceptIds(parser, text, type, Ids::of));
        String version = text.get("app.name") + " " + Messages.version();
        parser.getCommandSpec().version(version);
        parser.getSubcommands()
                .values()
                .forEach(command -> command.getCommandSpec().version(version));
        return parser;
    }

    private static <T> T number(Messages text, String value, Function<String, T> parse) {
        try {
            return parse.apply(value);
        } catch (NumberFormatException malformed) {
            throw new TypeConversionException(text.get("cli.not-a-number", value));
        }
    }

    private static <E extends Enum<?>> void acceptIds(
            CommandLine parser, Messages text, Class<E> type, Function<? super E, String> id) {
        Map<String, E> byId = new LinkedHashMap<>();
        for (E constant : type.getEnumConstants()) {
            byId.put(id.apply(constant), constant);
        }
        parser.registerConverter(type, value -> {
            E constant = byId.get(value.toLowerCase(Locale.ROOT));
            if (constant == null) {
                throw new TypeConversionException(text.get("cli.not-one-of", value, text.any(byId.keySet())));
            }
            return constant;
        });
    }

    /** Picocli's own error messages are in English only, so each is replaced by one from our bundles. */
    private static String describe(Messages text, ParameterException fault) {
        if (fault instanceof UnmatchedArgumentException unmatched) {
            return text.get(
                    unmatched.isUnknownOption() ? "cli.unknown-option" : "cli.unknown-word",
                    unmatched.getUnmatched().get(0));
        } else if (fault instanceof MissingParameterException missing) {
            return text.get("cli.missing", name(missing.getMissing().get(0)));
        } else if (fault instanceof OverwrittenOptionException twice) {
            return text.get("cli.twice", name(twice.getOverwritten()));
        } else if (fault.getCause() instanceof TypeConversionException conversion) {
            return name(fault.getArgSpec()) + ": " + conversion.getMessage();
        }
        return fault.getArgSpec() == null
                ? text.get("cli.no-command")
                : text.get("cli.bad-value", name(fault.getArgSpec()));
    }

    private static String name(CommandLine.Model.ArgSpec argument) {
        return argument instanceof CommandLine.Model.OptionSpec option ? option.longestName() : argument.paramLabel();
    }
}
