package fillscope;

import java.util.ArrayList;
import java.util.List;

/** A method, constructor, initializer or lambda of the program, or the top level of one of its files. */
final class Routine {
    private static final List<Routine> ALL = new ArrayList<>();

    final int id = ALL.size();
    final int file;
    /** A low estimate of what a call takes of the stack when the program runs alone. */
    final int stackBytes;
    /** Its body, outside any loop. */
    Region body;
    int regionCount;
    int slotCount;

    Routine(int file, int stackBytes) {
        this.file = file;
        this.stackBytes = stackBytes;
        ALL.add(this);
    }

    static Routine of(int id) {
        return ALL.get(id);
    }
}
