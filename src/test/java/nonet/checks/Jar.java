package nonet.checks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The built program, run as a user runs it. */
public final class Jar {
    public static final String PATH =
            Path.of("target/nonet.jar").toAbsolutePath().toString();

    private Jar() {}

    /** A command that starts this JDK's java with the arguments. */
    public static ProcessBuilder java(String... arguments) {
        List<String> command = new ArrayList<>(List.of(arguments));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    /** What a command printed, and its exit status. */
    record Outcome(int status, List<String> out, List<String> messages) {}

    /** Runs a command whose last argument is to be the file. */
    static Outcome runOn(Path file, String... arguments) throws IOException, InterruptedException {
        Path messages = Files.createTempFile("nonet", ".txt");
        ProcessBuilder command = java("-Xmx64m", "-jar", PATH).redirectError(messages.toFile());
        command.command().addAll(List.of(arguments));
        command.command().add(file.toString());
        Process process = command.start();
        try (BufferedReader output = process.inputReader(UTF_8)) {
            List<String> out = output.lines().toList();
            return new Outcome(process.waitFor(), out, Files.readAllLines(messages));
        } finally {
            Files.delete(messages);
        }
    }

    /** The lines that a command prints for the input. */
    static List<String> run(byte[] input, String... arguments) throws IOException {
        Path file = Files.write(Files.createTempFile("nonet", ".txt"), input);
        ProcessBuilder command = java("-Xmx64m", "-jar", PATH).redirectInput(file.toFile());
        command.command().addAll(List.of(arguments));
        try (BufferedReader output = command.start().inputReader(UTF_8)) {
            return output.lines().toList();
        } finally {
            Files.delete(file);
        }
    }

    static List<String> run(List<String> lines, String... arguments) throws IOException {
        return run(String.join("\n", lines).getBytes(UTF_8), arguments);
    }
}
