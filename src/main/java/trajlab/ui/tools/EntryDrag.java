package trajlab.ui.tools;

import java.util.List;
import java.util.function.Function;
import trajlab.project.Entry;
import trajlab.project.Scene;
import trajlab.ui.app.Workbench;
import trajlab.ui.viewport.Pointer;
import trajlab.ui.viewport.Tool;

/** A drag that rewrites objects as one undo step, and selects the first when it ends. Those that are new are added. */
final class EntryDrag implements Tool.Drag {
    private final Workbench bench;
    private final String step;
    private final Scene before;
    private final Function<Pointer, List<Entry>> edit;
    private List<Entry> last = List.of();

    /** {@code edit} returns nothing to leave things as they last were. */
    EntryDrag(Workbench bench, String step, Function<Pointer, List<Entry>> edit) {
        this.bench = bench;
        this.step = step;
        this.edit = edit;
        before = bench.scene();
    }

    @Override
    public void move(Pointer pointer) {
        List<Entry> entries = edit.apply(pointer);
        if (!entries.isEmpty()) {
            last = entries;
            Scene edited = entries.stream()
                    .filter(entry -> before.find(entry.id()).isEmpty())
                    .reduce(before.replace(entries), Scene::addObject, (first, second) -> second);
            bench.document().edit(step, this, project -> project.withScene(before.name(), scene -> edited));
        }
    }

    @Override
    public void release(Pointer pointer) {
        move(pointer);
        last.stream().findFirst().ifPresent(entry -> bench.selection().setItems(List.of(entry.id())));
    }

    @Override
    public void cancel() {
        bench.document().cancel(this);
    }
}
