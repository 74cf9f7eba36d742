package nonet.pins;

import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Lists what a caller can use in the engine: a line for each public type, supertype, field, constructor and method. */
public final class Signatures {
    private static final Set<String> IN_EVERY_OBJECT = Set.of("equals", "hashCode", "toString");

    private Signatures() {}

    public static void main(String[] arguments) {
        ofEngine().forEach(System.out::println);
    }

    static List<String> ofEngine() {
        return new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("nonet.engine").stream()
                        .map(JavaClass::reflect)
                        .filter(Signatures::isVisible)
                        .flatMap(type -> describe(type).map(line -> type.getName() + ": " + line))
                        .map(line -> line.replaceAll("nonet\\.engine\\.|java\\.(lang|util)\\.", ""))
                        .sorted()
                        .distinct()
                        .toList();
    }

    private static boolean isVisible(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static Stream<String> describe(Class<?> type) {
        List<String> lines = new ArrayList<>();
        lines.add(type.isInterface() ? "interface" : type.isEnum() ? "enum" : type.isRecord() ? "record" : "class");
        Arrays.stream(type.getGenericInterfaces()).forEach(parent -> lines.add("is " + parent.getTypeName()));
        Arrays.stream(type.getFields()).forEach(field -> lines.add(name(field, field.getGenericType())));
        Arrays.stream(type.getConstructors()).forEach(constructor -> lines.add("new" + parameters(constructor)));
        Arrays.stream(type.getMethods())
                .filter(method -> method.getDeclaringClass().getName().startsWith("nonet."))
                .filter(method -> !method.isSynthetic() && !IN_EVERY_OBJECT.contains(method.getName()))
                .forEach(method -> lines.add(name(method, method.getGenericReturnType()) + parameters(method)));
        return lines.stream();
    }

    private static String name(Member member, Type type) {
        return (Modifier.isStatic(member.getModifiers()) ? "static " : "") + type.getTypeName() + " "
                + member.getName();
    }

    private static String parameters(Executable code) {
        return Arrays.stream(code.getGenericParameterTypes())
                .map(Type::getTypeName)
                .collect(joining(", ", "(", code.isVarArgs() ? " as varargs)" : ")"));
    }
}
