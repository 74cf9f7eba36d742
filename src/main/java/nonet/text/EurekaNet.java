package nonet.text;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import nonet.engine.logic.Inference;
import nonet.engine.logic.Inference.Claim;

/**
 * What follows from one assumption, as Eureka chains between semicolons. Where nothing forks there is just one. Each
 * further chain starts at nodes that earlier ones have reached; where it needs several, it starts at all of them as a group.
 */
final class EurekaNet {
    private final Map<Claim, Inference> reasons = new HashMap<>();
    private final Set<Claim> reached = new HashSet<>();
    private final List<String> chains = new ArrayList<>();

    private final Shorthand shorthand;

    private EurekaNet(Shorthand shorthand) {
        this.shorthand = shorthand;
    }

    /** The inferences start with the assumption, and each rests on earlier ones. */
    static String write(Shorthand shorthand, List<Inference> inferences) {
        EurekaNet net = new EurekaNet(shorthand);
        inferences.forEach(link -> net.reasons.put(link.claim(), link));
        Set<Claim> causes =
                inferences.stream().flatMap(link -> link.causes().stream()).collect(Collectors.toSet());
        inferences.stream()
                .map(Inference::claim)
                .filter(claim -> !causes.contains(claim))
                .forEach(net::reach);
        return String.join("; ", net.chains);
    }

    private void reach(Claim claim) {
        chains.add(chainTo(claim).toString());
    }

    private Eureka chainTo(Claim claim) {
        List<Claim> causes = causesOf(claim);
        if (!reached.add(claim) || causes.isEmpty()) {
            return Eureka.from(shorthand, List.of(claim));
        }
        // Claims that have the same cause go into one node.
        Collection<List<Claim>> groups = causes.stream()
                .collect(Collectors.groupingBy(this::causesOf, LinkedHashMap::new, Collectors.toList()))
                .values();
        if (groups.size() == 1) {
            return chainTo(causes).then(List.of(claim));
        }
        for (List<Claim> group : groups) {
            if (!reached.containsAll(group) && !causesOf(group.get(0)).isEmpty()) {
                chains.add(chainTo(group).toString());
            }
        }
        return Eureka.from(shorthand, causes).then(List.of(claim));
    }

    /** The group is one claim, or several that one true claim makes false. */
    private Eureka chainTo(List<Claim> group) {
        if (group.size() == 1) {
            return chainTo(group.get(0));
        }
        return reached.addAll(group)
                ? chainTo(causesOf(group.get(0)).get(0)).then(group)
                : Eureka.from(shorthand, group);
    }

    private List<Claim> causesOf(Claim claim) {
        return Objects.requireNonNull(reasons.get(claim)).causes();
    }
}
