package trajlab.geometry;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Input faces that were left out of a search because another face covers the same surface. */
final class DroppedFaces {
    private record Drop(int source, int coveredBy) {}

    private final List<Drop> drops = new ArrayList<>();

    void add(FacePatches patches, int copy, int kept) {
        for (int face : patches.members[copy]) {
            drops.add(new Drop(patches.faces.source(face), patches.source(kept)));
        }
    }

    /** Adds the copies of the input faces that are in a closed piece. */
    void addCopiesOf(BitSet used) {
        // Backwards, since the face that was kept may itself have been dropped later.
        for (int i = drops.size() - 1; i >= 0; i--) {
            if (used.get(drops.get(i).coveredBy())) {
                used.set(drops.get(i).source());
            }
        }
    }
}
