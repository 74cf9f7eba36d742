import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;

/**
 * The steps that need a Windows JDK 17, on Windows or under Wine. Run from the project's top folder.
 *
 * <p>{@code image} makes the folder that gets installed. {@code msi [OPTION...]} packs it with jpackage and WiX.
 */
public final class Build {
    private static final Path JAR = Path.of("target/nonet.jar");
    private static final Path LIBRARIES = Path.of("target/installer/libraries");
    private static final Path SCRATCH = Path.of("target/installer/scratch");
    private static final Path RUNTIME = SCRATCH.resolve("runtime");
    private static final Path IMAGES = Path.of("target/installer/image");
    private static final String MAIN = "nonet/nonet.Main";
    private static final String UTF8_SETTING =
            "<activeCodePage xmlns=\"http://schemas.microsoft.com/SMI/2019/WindowsSettings\">UTF-8</activeCodePage>";
    private static final String OLD_WINDOWS_ENTRY =
            "<supportedOS Id=\"\\{(e2011457|35138b9a|4a2f28e3)[^>]*>(</supportedOS>)?";

    private final Properties product = new Properties();
    private final String name;
    private final String version;

    private Build() throws Exception {
        try (var in = Files.newBufferedReader(Path.of("installer/product.properties"))) {
            product.load(in);
        }
        name = product.getProperty("name");
        var pom = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse("pom.xml");
        version = XPathFactory.newInstance().newXPath().evaluate("/project/version", pom);
        if (!version.matches("\\d+\\.\\d+\\.\\d+")) {
            throw new Failure("Windows needs a version of three numbers, but pom.xml has " + version + ".");
        }
    }

    public static void main(String[] arguments) throws Exception {
        try {
            // Updates before 17.0.5 ignore the UTF-8 code page that the launchers ask for.
            boolean suitable = Runtime.version().feature() == 17 && Runtime.version().update() >= 5;
            if (!System.getProperty("os.name").startsWith("Windows") || !suitable) {
                throw new Failure("The installer needs JDK 17 for Windows, 17.0.5 or later, but this is JDK %s for %s, in %s."
                        .formatted(Runtime.version(), System.getProperty("os.name"), System.getProperty("java.home")));
            }
            switch (arguments.length == 0 ? "" : arguments[0]) {
                case "image" -> new Build().image();
                case "msi" -> new Build().msi(List.of(arguments).subList(1, arguments.length));
                default -> throw new Failure("Usage: java installer/Build.java image | msi [JPACKAGE-OPTION...]");
            }
        } catch (Failure failure) {
            System.err.println(failure.getMessage());
            System.exit(1);
        }
    }

    private void image() throws Exception {
        delete(SCRATCH);
        delete(IMAGES);
        Files.createDirectories(SCRATCH);
        Path notices = gatherNotices();
        linkRuntime(modularJar());
        unpackFlatLafLibrary();
        archiveClasses();
        addLaunchers();
        Files.move(notices, IMAGES.resolve(name).resolve("notices"));
        delete(SCRATCH);
    }

    /** The shaded jar has lost its libraries' licence files, so they are taken from the libraries' own jars. */
    private static Path gatherNotices() throws IOException {
        Path notices = Files.createDirectory(SCRATCH.resolve("notices"));
        String index = Files.readString(Files.copy(Path.of("installer/NOTICES.txt"), notices.resolve("NOTICES.txt")));
        for (Path jar : walk(LIBRARIES).stream().filter(Files::isRegularFile).toList()) {
            String library = jar.getFileName().toString().replace(".jar", "");
            if (index.lines().noneMatch(line -> line.startsWith(library + " "))) {
                throw new Failure("The game uses " + library + ", but installer/NOTICES.txt has no line for it.");
            }
            try (var zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (entry.getName().matches(".*/(LICENSE|NOTICE)(\\.txt)?")) {
                        String file = Path.of(entry.getName()).getFileName().toString().replace(".txt", "");
                        String part = entry.getName().contains("/fonts/") ? "-font-" : "-";
                        Files.copy(zip.getInputStream(entry), notices.resolve(library + part + file + ".txt"));
                    }
                }
            }
        }
        return notices;
    }

    /**
     * The game goes inside the runtime, as a module. A class-data archive is tied to the path and time stamp of
     * a jar, and installing changes both; for the runtime's own modules it is not.
     */
    private Path modularJar() throws IOException {
        String found = tool("jdeps", "--multi-release", 17, "--ignore-missing-deps", "--list-deps", JAR);
        String requires = Stream.of((found + " " + product.getProperty("modules")).strip().split("\\s+"))
                .map(module -> "requires " + module.replaceAll("/.*", "") + ";")
                .distinct()
                .collect(Collectors.joining(" "));
        Path descriptor = Files.writeString(SCRATCH.resolve("module-info.java"), """
                open module nonet {
                    %s
                    exports nonet;
                    uses com.formdev.flatlaf.FlatDefaultsAddon;
                    uses org.apache.commons.logging.LogFactory;
                }
                """.formatted(requires));
        Path jar = Files.copy(JAR, SCRATCH.resolve("nonet.jar"));
        Path compiled = SCRATCH.resolve("module");
        tool("javac", "--patch-module", "nonet=" + JAR, "-d", compiled, descriptor);
        tool("jar", "--update", "--file", jar, "-C", compiled, "module-info.class");
        return jar;
    }

    /** Not compressed: the .msi compresses it better, and the game starts sooner. */
    private void linkRuntime(Path jar) {
        System.out.println("Linking the runtime");
        tool("jlink", "--module-path", jar, "--add-modules", "nonet",
                "--include-locales", product.getProperty("locales"),
                // The character maps for Chinese, Japanese and Korean PDF fonts.
                "--exclude-resources", "regex:/nonet/org/apache/fontbox/cmap/(?!Identity)[^.]+",
                // Windows 10 has its own Universal C Runtime and ignores any other.
                "--exclude-files", "**/ucrtbase.dll,**/api-ms-win-*.dll,**/jvm.lib",
                "--strip-debug", "--no-header-files", "--no-man-pages", "--output", RUNTIME);
    }

    /** Otherwise FlatLaf unpacks it into the temporary folder at every start, and leaves it there. */
    private static void unpackFlatLafLibrary() throws IOException {
        String library = "flatlaf-windows-x86_64.dll";
        try (var jar = FileSystems.newFileSystem(JAR)) {
            Files.copy(jar.getPath("com/formdev/flatlaf/natives", library), RUNTIME.resolve("bin/" + library));
        }
    }

    /** Runs the game to learn which classes it loads, and makes those the runtime's default archive. */
    private void archiveClasses() throws Exception {
        System.out.println("Archiving classes; the game's window opens twice");
        Path classes = SCRATCH.resolve("classes.txt");
        tool("javac", "-cp", JAR, "-d", SCRATCH, "installer/Rehearsal.java");
        // The first run starts a game, and the second resumes it.
        Set<String> loaded = new LinkedHashSet<>();
        for (int run = 0; run < 2; run++) {
            java("-XX:DumpLoadedClassList=" + classes, "-cp", SCRATCH, "Rehearsal", SCRATCH.resolve("puzzle.sdm"));
            loaded.addAll(Files.readAllLines(classes));
        }
        Files.write(classes, loaded);
        java("-Xshare:dump", "-XX:SharedClassListFile=" + classes);
    }

    private void addLaunchers() throws IOException {
        System.out.println("Adding the launchers");
        String options = product.getProperty("javaOptions");
        Path console = Files.writeString(SCRATCH.resolve("console.properties"), "win-console=true\njava-options=" + options);
        // Windows shows the description as the program's name, in "Open with" and the Task Manager.
        tool("jpackage", "--type", "app-image", "--name", name, "--description", name, "--app-version", version,
                "--vendor", product.getProperty("vendor"), "--icon", "icons/nonet.ico",
                "--runtime-image", RUNTIME, "--module", MAIN, "--java-options", options + " -Dnonet.windowed=true",
                "--add-launcher", "nonet=" + console, "--dest", IMAGES);
        useUtf8(IMAGES.resolve(name).resolve(name + ".exe"));
        useUtf8(IMAGES.resolve(name).resolve("nonet.exe"));
    }

    /**
     * Java finds its own folder and reads its arguments in the process's code page, and fails on any character outside
     * it, such as a Cyrillic user name on an English Windows. The launcher's manifest can make that code page UTF-8.
     *
     * <p>The manifest is XML inside the .exe, and has to keep its length. Room is made by dropping the entries for
     * Windows Vista, 7 and 8, which the game does not support.
     */
    private static void useUtf8(Path launcher) throws IOException {
        String program = Files.readString(launcher, ISO_8859_1);
        Matcher found = Pattern.compile("(?s)</(\\w+:)?windowsSettings>.*?</compatibility>").matcher(program);
        if (!found.find()) {
            throw new Failure(launcher + " has no manifest with Windows settings. Try another build of JDK 17.");
        }
        String edited = UTF8_SETTING + found.group().replaceAll(OLD_WINDOWS_ENTRY, "");
        int spare = found.group().length() - edited.length();
        if (spare < 0) {
            throw new Failure(launcher + " has no room in its manifest for a code page. Try another build of JDK 17.");
        }
        launcher.toFile().setWritable(true);
        Files.writeString(launcher,
                program.substring(0, found.start()) + " ".repeat(spare) + edited + program.substring(found.end()),
                ISO_8859_1);
    }

    /** The shortcut, the file types and the rules for upgrades are in wix/main.wxs, which replaces jpackage's own. */
    private void msi(List<String> extraOptions) throws IOException {
        List<Object> options = new ArrayList<>(List.of(
                "--type", "msi", "--app-image", IMAGES.resolve(name), "--name", name, "--description", name,
                "--app-version", version, "--vendor", product.getProperty("vendor"),
                "--win-upgrade-uuid", product.getProperty("upgradeCode"), "--win-per-user-install",
                "--resource-dir", "installer/wix", "--dest", SCRATCH));
        options.addAll(extraOptions);
        delete(SCRATCH);
        try {
            tool("jpackage", options.toArray());
        } catch (Failure failure) {
            // jpackage names both of the tools that it cannot find, in every language.
            if (failure.getMessage().matches("(?s).*light\\.exe.{1,3}candle\\.exe.*")) {
                throw new Failure("WiX Toolset 3 is not installed. Install version 3.14 from https://wixtoolset.org,"
                        + " or with \"choco install wixtoolset\", and run this again. WiX 4 and later will not do.");
            }
            throw failure;
        }
        Path msi = Path.of("target", "nonet-" + version + ".msi");
        Files.deleteIfExists(msi);
        Files.move(SCRATCH.resolve(name + "-" + version + ".msi"), msi);
        System.out.println("Built " + msi);
    }

    private static String tool(String name, Object... arguments) {
        var output = new StringWriter();
        var writer = new PrintWriter(output);
        ToolProvider tool = ToolProvider.findFirst(name).orElseThrow(() -> new Failure("This JDK has no " + name + "."));
        if (tool.run(writer, writer, Stream.of(arguments).map(String::valueOf).toArray(String[]::new)) != 0) {
            throw new Failure(name + " failed:\n" + output);
        }
        return output.toString();
    }

    /** Runs the new runtime with the game's options, away from the saved games of whoever is building. */
    private void java(Object... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(RUNTIME.resolve("bin/java.exe").toString()));
        command.addAll(List.of(product.getProperty("javaOptions").split(" ")));
        Stream.of(arguments).map(String::valueOf).forEach(command::add);
        Path log = SCRATCH.resolve("java.log");
        var process = new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        process.environment().put("NONET_HOME", SCRATCH.resolve("home").toAbsolutePath().toString());
        if (process.start().waitFor() != 0) {
            throw new Failure(String.join(" ", command) + " failed:\n" + new String(Files.readAllBytes(log)));
        }
    }

    private static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            for (Path path : walk(folder)) {
                // jlink and the JVM leave some files read-only, and Windows does not delete those.
                path.toFile().setWritable(true);
                Files.delete(path);
            }
        }
    }

    /** A folder comes after everything in it. */
    private static List<Path> walk(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted(Comparator.reverseOrder()).toList();
        }
    }

    private static final class Failure extends RuntimeException {
        Failure(String message) {
            super(message);
        }
    }
}
