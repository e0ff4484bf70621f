package trajlab.ui.outliner;

import java.util.List;
import trajlab.ui.app.Selected;

/**
 * One line of the outliner.
 *
 * @param key tells it from all others, and names it in the set of open branches
 * @param kind a shape's name, or launcher, group or node
 * @param stands what selecting it selects
 * @param restricted locked or, for a node, left out of collision
 * @param tag a word at its right, such as "open"
 */
record OutlineRow(
        String key,
        String name,
        String kind,
        int depth,
        Branch branch,
        List<Selected> stands,
        boolean hidden,
        boolean restricted,
        String tag) {

    enum Branch {
        LEAF,
        CLOSED,
        OPEN
    }

    static String groupKey(String group) {
        return "group:" + group;
    }
}
