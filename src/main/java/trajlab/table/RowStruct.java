package trajlab.table;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import trajlab.table.CellValue.Container;
import trajlab.table.CellValue.Group;
import trajlab.table.CellValue.Leaf;
import trajlab.table.CellValue.Part;

/** Writes the C++ header of a row struct that Unreal can import a table into. Types are judged from the cells. */
public final class RowStruct {
    private static final Pattern ASSET = Pattern.compile("(?:/Script/(\\w+)\\.)?(\\w+)'.*'");
    /** For references in the short spelling, which names no module. */
    private static final Map<String, String> MODULES_BY_PREFIX =
            Map.of("Niagara", "Niagara", "Paper", "Paper2D", "Ak", "AkAudio", "PhysicalMaterial", "PhysicsCore");

    private static final Map<String, String> ENGINE_STRUCTS = Map.of(
            "x y z",
            "FVector",
            "x y",
            "FVector2D",
            "pitch yaw roll",
            "FRotator",
            "r g b a",
            "FLinearColor",
            "tagname",
            "FGameplayTag",
            "gameplaytags parenttags",
            "FGameplayTagContainer",
            "gameplaytags",
            "FGameplayTagContainer");
    private static final Set<String> KEYWORDS =
            Set.of(("auto bool break case catch char class const continue default delete do double else enum"
                            + " explicit export extern false float for friend goto if inline int long mutable namespace new operator private"
                            + " protected public register return short signed sizeof static struct switch template this throw true try"
                            + " typedef union unsigned using virtual void volatile while")
                    .split(" ", -1));

    private final StringBuilder structs = new StringBuilder();
    private final Set<String> assetClasses = new TreeSet<>();
    private final Set<String> modules = new TreeSet<>(Set.of("Core", "CoreUObject", "Engine"));

    private RowStruct() {}

    /** Returns the header's text; {@code headerName} is its file's name without {@code .h}. */
    public static String header(DataTable table, String headerName) {
        return header(table, headerName, Map.of());
    }

    /** The same, where some columns' types are known: each has an example that is judged along with its cells. */
    static String header(DataTable table, String headerName, Map<String, CellValue> examples) {
        Map<String, List<CellValue>> members = new LinkedHashMap<>();
        List<String> labels = table.labels();
        for (int column = 0; column < labels.size(); column++) {
            ColumnShape shape = ColumnShape.of(table, column);
            ColumnType type = ColumnType.of(table, column);
            List<CellValue> values = new ArrayList<>();
            Optional.ofNullable(examples.get(labels.get(column))).ifPresent(values::add);
            for (int row = 0; row < table.rowCount(); row++) {
                CellValue value = CellValue.of(table, row, column);
                values.add(
                        value instanceof Group
                                ? shape.applyTo(value)
                                : new Leaf(TableExport.withPoint(table, row, column, type), false));
            }
            members.put(labels.get(column), values);
        }
        RowStruct writer = new RowStruct();
        String stem = identifier(headerName.replaceFirst("^DT_", ""));
        writer.struct(
                "F" + stem.substring(0, 1).toUpperCase(Locale.ROOT)
                        + stem.substring(1).replaceFirst("Row$", "") + "Row",
                " : public FTableRowBase",
                members);
        StringBuilder out = new StringBuilder("// Your module's Build.cs needs these in PublicDependencyModuleNames: ")
                .append(writer.modules.stream().map(name -> '"' + name + '"').collect(Collectors.joining(", ")))
                .append("\n#pragma once\n\n#include \"CoreMinimal.h\"\n#include \"Engine/DataTable.h\"\n");
        if (writer.modules.contains("GameplayTags")) {
            out.append("#include \"GameplayTagContainer.h\"\n");
        }
        out.append("#include \"")
                .append(headerName.replaceAll("[^\\w. -]", "_"))
                .append(".generated.h\"\n");
        out.append(writer.assetClasses.isEmpty() ? "" : "\n");
        writer.assetClasses.forEach(name -> out.append("class ").append(name).append(";\n"));
        return out.append(writer.structs).toString();
    }

    private String struct(String name, String base, Map<String, List<CellValue>> members) {
        StringBuilder body = new StringBuilder();
        Set<String> taken = new HashSet<>();
        members.forEach((label, values) -> {
            String member = identifier(label);
            while (!taken.add(DataTable.fold(member))) {
                member += "_";
            }
            String type = type(name + member, values);
            String start = Map.of("float", " = 0.f", "int32", " = 0", "bool", " = false")
                    .getOrDefault(
                            type,
                            type.matches("FVector|FVector2D|FRotator|FLinearColor")
                                    ? " = " + type + "(ForceInit)"
                                    : "");
            if (!member.equals(label)) {
                body.append("\n\t// Rename the table's column to match: its header is no C++ name.");
            }
            body.append("\n\tUPROPERTY(EditAnywhere, BlueprintReadOnly, Category = \"Table\")\n\t")
                    .append(type + " " + member + start + ";\n");
        });
        structs.append("\nUSTRUCT(BlueprintType)\nstruct " + name + base + "\n{\n\tGENERATED_BODY()\n" + body + "};\n");
        return name;
    }

    private String type(String name, List<CellValue> values) {
        List<String> texts = new ArrayList<>();
        List<Group> groups = new ArrayList<>();
        boolean none = false;
        for (CellValue value : values) {
            none |= value instanceof Leaf leaf && leaf.text().strip().equals("None");
            if (value instanceof Group group) {
                groups.add(group);
            } else if (value instanceof Leaf leaf && !leaf.text().strip().matches("(None|null)?")) {
                texts.add(leaf.text().strip());
            }
        }
        if (groups.isEmpty() || !texts.isEmpty()) {
            String type = groups.isEmpty() ? leafType(texts) : "FString";
            // None is a name or an asset; it cannot be imported as a number.
            return none && type.matches("bool|int32|float") ? "FString" : type;
        }
        List<Part> parts =
                groups.stream().flatMap(group -> group.parts().stream()).toList();
        if (groups.stream().noneMatch(group -> group.container() == Container.STRUCT)) {
            boolean map = groups.stream().anyMatch(Group::hasKeys);
            String item = type(name, parts.stream().map(Part::value).toList());
            if (item.matches("T(Array|Map)<.*")) {
                // Unreal has no container of containers, so the cell can be imported only as text.
                return "FString";
            }
            return map ? "TMap<" + keyType(name + "Key", parts) + ", " + item + ">" : "TArray<" + item + ">";
        }
        Map<String, List<CellValue>> members = new LinkedHashMap<>();
        parts.forEach(part ->
                members.computeIfAbsent(part.key(), key -> new ArrayList<>()).add(part.value()));
        String known = ENGINE_STRUCTS.get(DataTable.fold(String.join(" ", members.keySet())));
        if (known != null && known.startsWith("FGameplayTag")) {
            modules.add("GameplayTags");
        }
        return known != null ? known : struct(name, "", members);
    }

    /** A key needs a hash, which text and structs of our own lack. */
    private String keyType(String name, List<Part> entries) {
        String type = type(name, entries.stream().map(Part::keyAsValue).toList());
        return type.matches("int32|float|FGameplayTag|TSoft.*") ? type : "FString";
    }

    private String leafType(List<String> texts) {
        if (texts.isEmpty()) {
            return "FString";
        }
        if (texts.stream().allMatch(ColumnType::isBoolean)) {
            return "bool";
        }
        if (texts.stream()
                .allMatch(text -> NumberStyle.looksLike(text) && !text.contains(",") && !ColumnType.isCode(text))) {
            return texts.stream().allMatch(text -> text.matches("-?\\d{1,9}")) ? "int32" : "float";
        }
        if (texts.stream().anyMatch(text -> text.matches("(?s)(NSLOCTEXT|INVTEXT|LOCTABLE)\\(.*"))) {
            return "FText";
        }
        if (!texts.stream()
                .allMatch(text ->
                        text.matches("/\\w+/\\S+") || ASSET.matcher(text).matches())) {
            return "FString";
        }
        List<String> classes =
                texts.stream().map(RowStruct::assetClass).distinct().toList();
        if (texts.stream().allMatch(text -> text.matches(".*_C\"?'?"))) {
            return "TSoftClassPtr<UObject>";
        }
        String assetClass = classes.size() == 1 ? classes.get(0) : "UObject";
        assetClasses.add(assetClass);
        Matcher typed = ASSET.matcher(texts.get(0));
        if (!assetClass.matches("UObject|USoundBase") && typed.matches() && typed.group(1) != null) {
            modules.add(typed.group(1));
        }
        MODULES_BY_PREFIX.forEach((prefix, module) -> {
            if (assetClass.startsWith("U" + prefix)) {
                modules.add(module);
            }
        });
        return "TSoftObjectPtr<" + assetClass + ">";
    }

    private static String assetClass(String reference) {
        Matcher typed = ASSET.matcher(reference);
        return !typed.matches()
                ? "UObject"
                : typed.group(2).matches("Sound(Cue|Wave)|MetaSoundSource") ? "USoundBase" : "U" + typed.group(2);
    }

    private static String identifier(String text) {
        StringBuilder name = new StringBuilder();
        for (String word : text.split("\\W+", -1)) {
            name.append(
                    name.isEmpty() || word.isEmpty()
                            ? word
                            : word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1));
        }
        if (KEYWORDS.contains(name.toString())) {
            name.setCharAt(0, Character.toUpperCase(name.charAt(0)));
        }
        return name.isEmpty() || Character.isDigit(name.charAt(0)) ? "Field" + name : name.toString();
    }
}
