package nonet.pins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import nonet.engine.logic.Claim;
import nonet.engine.logic.Inference;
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
