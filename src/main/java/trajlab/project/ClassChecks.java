package trajlab.project;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import trajlab.files.Json;
import trajlab.project.Problems.Culprit;
import trajlab.table.DataTable;
import trajlab.table.StructMember;

/** Checks the projectile classes and their mapping to the weapon table. */
record ClassChecks(Project project, List<Problem> found) {
    void check() {
        Classes classes = project.classes();
        classes.table().ifPresent(this::checkMapping);
        for (int i = 0; i < classes.all().size(); i++) {
            Entry entry = classes.all().get(i);
            Culprit culprit = Culprit.of(Classes.FILE, "class", i, checkCells(entry), found);
            culprit.checkFields(ClassFields.ALL, classes.resolved(entry));
            if (classes.named(entry.name())
                    .filter(first -> !first.id().equals(entry.id()))
                    .isPresent()) {
                found.add(culprit.error("", "an earlier class has the same name (case does not count)"));
            }
            checkParent(culprit, entry);
            for (Map.Entry<String, String> response :
                    entry.get(ClassFields.RESPONSES).entrySet()) {
                culprit.checkChannel(
                        project,
                        "responses",
                        response.getKey(),
                        (edited, near) -> edited.override(
                                ClassFields.RESPONSES,
                                Json.with(
                                        Json.with(edited.get(ClassFields.RESPONSES), response.getKey(), null),
                                        near,
                                        response.getValue())));
            }
        }
    }

    /** Reports the faults that lie in the weapon table, and returns the entry without the fields that live there. */
    private Entry checkCells(Entry entry) {
        Entry rest = entry;
        for (Property<?> field : project.classes()
                .table()
                .filter(any -> !project.classes().isUsable(entry))
                .map(ClassTable::fields)
                .orElse(List.of())) {
            Optional<String> fault = field.fault(entry);
            if (fault.isPresent() && project.classes().isInTable(entry, field)) {
                ClassTable rows = project.classes().table().orElseThrow();
                String column = rows.table().labels().get(rows.column(field));
                found.add(Problem.error(
                        rows.path(),
                        TableChecks.place(entry.name(), column),
                        field.key() + " " + fault.get(),
                        entry.name()));
                rest = rest.without(field);
            }
        }
        return rest;
    }

    private void checkParent(Culprit culprit, Entry entry) {
        Classes classes = project.classes();
        String parent = entry.get(ClassFields.PARENT);
        if (parent.isEmpty() || classes.isUsable(entry)) {
            return;
        }
        Problem.Fix detach = new Problem.Fix(
                "Remove the parent", edited -> edited.edit(entry.id(), own -> own.without(ClassFields.PARENT)));
        List<Entry> line = classes.lineage(entry);
        if (classes.parentOf(entry).isEmpty()) {
            List<Problem.Fix> near =
                    culprit.renames(parent, classes.names(), (own, name) -> own.override(ClassFields.PARENT, name));
            found.add(culprit.error(
                            "parent", "there is no class " + Json.quote(parent) + Names.hint(parent, classes.names()))
                    .with(near.isEmpty() ? List.of(detach) : near));
        } else if (classes.parentOf(line.get(line.size() - 1)).equals(Optional.of(entry))) {
            String loop = line.stream().limit(10).map(Entry::name).collect(Collectors.joining(" -> "));
            found.add(culprit.error("parent", "the parents form a cycle: " + loop + " -> " + entry.name())
                    .with(List.of(detach)));
        }
    }

    private void checkMapping(ClassTable rows) {
        Culprit settings = new Culprit(ProjectFiles.SETTINGS, "", project.settings(), found);
        new TableChecks(project, found).checkRows(rows.path(), rows.table());
        List<Property<?>> fields = rows.fields();
        rows.columns().forEach((key, column) -> {
            Optional<Property<?>> field =
                    fields.stream().filter(known -> known.key().equals(key)).findFirst();
            if (field.isEmpty()) {
                String hint = Names.hint(key, fields.stream().map(Property::key).toList());
                found.add(settings.error("classColumns", "no column can hold a field " + Json.quote(key) + hint));
            } else if (rows.factor(field.get()).isEmpty()) {
                String units = String.join(
                        ", ", ClassTable.unitsOf(field.get().quantity()).keySet());
                found.add(settings.error(
                        "classUnits", key + (units.isEmpty() ? " has no unit" : " must be in one of " + units)));
            } else if (rows.column(field.get()) < 0) {
                found.add(settings.error(
                        "classColumns",
                        rows.path() + " has no column " + Json.quote(column)
                                + Names.hint(column, StructMember.labels(rows.table()))));
            } else {
                checkValues(rows, field.get(), column, settings);
            }
        });
    }

    /** Warns of a struct member that no row has, and of a fire rate that is far more likely to be in another unit. */
    private void checkValues(ClassTable rows, Property<?> field, String label, Culprit settings) {
        DataTable table = rows.table();
        StructMember source = rows.source(field).orElseThrow();
        if (!source.path().isEmpty()
                && table.rowCount() > 0
                && IntStream.range(0, table.rowCount())
                        .allMatch(row -> source.read(table, row).isEmpty())) {
            found.add(settings.warning(
                    "classColumns",
                    "no row of " + rows.path() + " has " + Json.quote(label)
                            + Names.hint(label, StructMember.labels(table))));
        } else if (field.equals(ClassFields.FIRE_RATE)
                && !rows.units().containsKey(field.key())
                && ClassMapping.fireRateUnit(label, table).equals(ClassTable.SECONDS_PER_SHOT)) {
            found.add(settings.warning(
                            "classUnits", label + " is read as shots a minute, but looks like seconds between shots")
                    .with(List.of(new Problem.Fix(
                            "Read it as seconds",
                            edited -> ClassMapping.withUnit(edited, field, ClassTable.SECONDS_PER_SHOT)))));
        }
    }
}
