package fillscope;

import java.util.Arrays;

/** A place in the program where something is logged. The rewritten text gives its number to a hook. */
final class Site {
    private static Site[] all = new Site[1024];
    private static int count;

    final int id;
    final Region region;
    final int line;
    /** What the operation here does to its box. */
    Effect effect;
    boolean isResultUsed;
    /** Where the frame keeps the variable that is assigned here, or a loop's cursor. */
    int slot;
    /** The static variable that is assigned here. */
    Shadow global;
    /** The field that is assigned here: its name, and its class's binary name. */
    String fieldName;
    String fieldOwner;
    /** A box that quiet code here has given up following. */
    Object ignored;
    /** How a NullPointerException would name the box and the result. */
    String boxText;
    String resultText;

    Site(Region region, int line) {
        this.region = region;
        this.line = line;
        if (count == all.length) all = Arrays.copyOf(all, 2 * count);
        id = count++;
        all[id] = this;
    }

    static int nextId() {
        return count;
    }

    static Site of(int id) {
        return all[id];
    }
}
