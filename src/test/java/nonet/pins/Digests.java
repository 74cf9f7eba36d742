package nonet.pins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Inference.Claim;
import nonet.engine.logic.Pattern;
import nonet.engine.logic.Step;

/** Short checksums that stand in for long results. */
final class Digests {
    private Digests() {}

    static String of(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return HexFormat.of().toHexDigits((int) checksum.getValue());
    }

    /** The number of steps and a checksum of what they see and do. Their wording plays no part. */
    static String of(List<Step> steps) {
        return steps.size() + ":" + of(steps.stream().map(Digests::describe).collect(joining("\n")));
    }

    /** Two characters for each step, from which the first step that differs can be told. */
    static String trace(List<Step> steps) {
        return steps.stream().map(step -> of(describe(step)).substring(0, 2)).collect(joining());
    }

    /** Says which step is the first that the trace does not have. */
    static String firstDifference(List<Step> steps, String trace) {
        int same = Arrays.mismatch(trace(steps).toCharArray(), trace.toCharArray()) / 2;
        return trace(steps).equals(trace)
                ? "the steps are the same"
                : "step " + (same + 1) + " is now " + (same < steps.size() ? describe(steps.get(same)) : "missing");
    }

    private static String describe(Step step) {
        Pattern pattern = step.pattern();
        return List.of(
                        step.technique().id(),
                        step.rating().tenths(),
                        step.placements(),
                        step.eliminations(),
                        pattern.cells(),
                        pattern.digits(),
                        pattern.houses(),
                        pattern.inferences().stream().map(Digests::describe).toList())
                .toString();
    }

    private static String describe(Inference link) {
        return link.causes().stream().map(Digests::describe).toList() + " " + link.house() + " "
                + describe(link.claim());
    }

    private static String describe(Claim claim) {
        return claim.cells() + (claim.holds() ? "=" : "<>") + claim.digit();
    }
}
