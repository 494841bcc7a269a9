package fillscope;

/** Finds an object's entry by its identity. Java has no map that is both weak and blind to equals. */
final class Entries {
    private static Entry[] buckets = new Entry[1 << 12];
    private static int size;
    private static int objectCount;

    private Entries() { }

    /** The word for an object that the log has not named before. */
    static int newWord() {
        return ++objectCount << 2;
    }

    /** Null if there is none. Without the lock, it may miss one while another thread makes room. */
    static Entry find(Object object) {
        if (object == null) return null;
        Entry[] table = buckets;
        Entry entry = table[System.identityHashCode(object) & table.length - 1];
        while (entry != null && !entry.refersTo(object)) entry = entry.next;
        return entry;
    }

    static Entry of(Object object) {
        Entry entry = find(object);
        if (entry != null) return entry;
        if (size >= buckets.length) makeRoom();
        entry = new Entry(object, System.identityHashCode(object));
        add(entry, buckets);
        return entry;
    }

    private static void add(Entry entry, Entry[] table) {
        entry.next = table[entry.hash & table.length - 1];
        table[entry.hash & table.length - 1] = entry;
        size++;
    }

    private static void makeRoom() {
        int living = 0;
        for (Entry first : buckets) {
            for (Entry entry = first; entry != null; entry = entry.next) living += entry.refersTo(null) ? 0 : 1;
        }
        Entry[] table = new Entry[living > buckets.length / 2 ? 4 * buckets.length : buckets.length];
        size = 0;
        for (Entry first : buckets) {
            for (Entry entry = first, next; entry != null; entry = next) {
                next = entry.next;
                if (!entry.refersTo(null)) add(entry, table);
            }
        }
        buckets = table;
    }
}
