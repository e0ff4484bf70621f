package trajlab.analysis.fit;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import trajlab.analysis.DisplayUnits;
import trajlab.ballistics.Movement;
import trajlab.ballistics.Surface;
import trajlab.files.Json;
import trajlab.project.ClassFields;
import trajlab.project.EngineProfile;
import trajlab.project.Entry;
import trajlab.project.LabFields;
import trajlab.project.MovementFields;
import trajlab.project.Project;
import trajlab.project.ProjectFields;
import trajlab.project.SurfaceTable;
import trajlab.project.TableRole;
import trajlab.project.ToughnessTable;
import trajlab.project.WeaponFields;

/**
 * How far a class's predictions can be trusted: the figure of its last verification, for as long as nothing that the
 * figure rests on has changed.
 */
public record CalibrationStatus(boolean verified, String words) {
    private static final Set<String> LOOKS =
            Set.of("name", "parent", "fireRate", "hitEffectsTable", "pellets", "spread");

    public static CalibrationStatus of(Project project, String className, DisplayUnits scale) {
        Optional<Entry> type = project.classes().named(className);
        Map<String, Object> stored =
                Json.members(type.map(entry -> entry.json(LabFields.VERIFIED)).orElse(null));
        if (!(stored.get("error95") instanceof Double error
                && stored.get("shots") instanceof Double shots
                && Double.isFinite(error + shots))) {
            return new CalibrationStatus(
                    false,
                    "Not calibrated"
                            + type.map(entry -> whatIsKnown(project, entry)).orElse(""));
        }
        List<String> materials = Json.items(stored.get("materials")).stream()
                .map(String::valueOf)
                .toList();
        if (!fingerprint(project, type.orElseThrow(), materials).equals(stored.get("values"))) {
            return new CalibrationStatus(false, "Not calibrated: its values have changed since it was verified");
        }
        return new CalibrationStatus(
                true,
                "Verified within " + DisplayUnits.digits(scale.value("m", error), 2) + " " + scale.length()
                        + " on 95% of "
                        + DisplayUnits.count(shots.longValue(), "shot")
                        + (stored.get("agreement") instanceof Double share
                                ? ", " + DisplayUnits.digits(100 * share, 3) + "% of hits as recorded"
                                : "")
                        + (!materials.isEmpty()
                                ? " (" + String.join(", ", materials) + ")"
                                : Boolean.TRUE.equals(stored.get("bounces")) ? "" : ", in flight only"));
    }

    /** What is known of a class that was never verified itself: that an ancestor was, or what its movement was tested against. */
    private static String whatIsKnown(Project project, Entry type) {
        Movement movement = MovementFields.movement(project.classes().resolved(type));
        return project.classes().lineage(type).stream()
                .skip(1)
                .filter(ancestor -> ancestor.json(LabFields.VERIFIED) != null
                        && of(project, ancestor.name(), DisplayUnits.METRES).verified())
                .findFirst()
                .map(ancestor -> " itself; it inherits from " + ancestor.name() + ", which is verified")
                .orElse(
                        movement == Movement.EXACT
                                ? ""
                                : " against your game. Its movement "
                                        + EngineProfile.of(movement).evidence());
    }

    static Project store(Project project, List<Verification.Score> scores, String recording) {
        Project edited = project;
        for (Verification.Score score : scores) {
            Optional<Entry> type = project.classes().named(score.className());
            if (type.isEmpty() || !score.material().equals(Verification.ALL)) {
                continue;
            }
            List<String> materials = scores.stream()
                    .filter(other -> other.className().equals(score.className()) && !other.equals(score))
                    .map(Verification.Score::material)
                    .toList();
            Map<String, Object> stored = new LinkedHashMap<>();
            stored.put("recording", recording);
            stored.put("shots", (double) score.shots());
            stored.put("error95", DisplayUnits.rounded(score.worst(), 3));
            if (Double.isFinite(score.agreement())) {
                stored.put("agreement", DisplayUnits.rounded(score.agreement(), 3));
            }
            if (Double.isFinite(score.milestones().firstImpact())) {
                stored.put("bounces", true);
            }
            stored.put("materials", materials);
            stored.put("values", fingerprint(project, type.get(), materials));
            edited = edited.edit(type.get().id(), entry -> entry.withJson(LabFields.VERIFIED, stored));
        }
        return edited;
    }

    private static String fingerprint(Project project, Entry type, List<String> materials) {
        Entry resolved = project.classes().resolved(type);
        ToughnessTable table = ToughnessTable.of(project, TableRole.TOUGHNESS.path(project, resolved));
        Stream<Object> fields = ClassFields.ALL.stream()
                .filter(field -> !LOOKS.contains(field.key())
                        && !WeaponFields.ALL.contains(field)
                        && !field.key().matches("(damage|falloff|blast|tracer).*|toughnessTable"))
                .filter(field -> !field.json(resolved).equals(field.json(Entry.EMPTY)))
                .map(field -> List.of(field.key(), field.json(resolved)));
        List<Object> values = Stream.of(
                        fields,
                        Stream.<Object>of(ProjectFields.GRAVITY.json(project.settings())),
                        materials.stream().<Object>map(table::of),
                        materials.stream()
                                .map(material -> SurfaceTable.of(project, material))
                                .filter(surface -> !surface.equals(Surface.NONE))
                                .<Object>map(surface -> surface.bounciness() + " " + surface.friction()))
                .flatMap(part -> part)
                .toList();
        return Integer.toHexString(Json.write(values).hashCode());
    }
}
