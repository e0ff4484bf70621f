package trajlab.ui.app;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;

/** The one selection that every panel shares. The last thing in it is the one picked last. */
public final class Selection {
    private final ReadOnlyObjectWrapper<List<Selected>> all = new ReadOnlyObjectWrapper<>(List.of());

    public ReadOnlyObjectProperty<List<Selected>> all() {
        return all.getReadOnlyProperty();
    }

    public void set(Collection<? extends Selected> chosen) {
        List<Selected> next = List.copyOf(new LinkedHashSet<>(chosen));
        if (!next.equals(all.get())) {
            all.set(next);
        }
    }

    public void set(Selected chosen) {
        set(List.of(chosen));
    }

    public void setItems(Collection<String> ids) {
        set(ids.stream().map(Selected.Item::new).toList());
    }

    public void clear() {
        set(List.of());
    }

    public void toggle(Selected one) {
        List<Selected> next = new ArrayList<>(all.get());
        if (!next.remove(one)) {
            next.add(one);
        }
        set(next);
    }

    /** The ids of the entries that are selected, or that a selected part or event belongs to. */
    public Set<String> ids() {
        return all.get().stream()
                .map(Selected::id)
                .filter(id -> !id.isEmpty())
                .collect(Collectors.toCollection(LinkedHashSet::new));
    }

    public <T extends Selected> List<T> of(Class<T> sort) {
        return all.get().stream().filter(sort::isInstance).map(sort::cast).toList();
    }
}
