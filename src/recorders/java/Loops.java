package fillscope;

import java.util.Map;

/** Hooks for loops: they log each turn, and stop one that runs away. */
public final class Loops {
    private static final int PATIENCE = 16;
    private static final int LEAST_QUIET_TURNS = Math.min(Log.CAPACITY / 64, 1 << 20);

    private Loops() { }

    /** Comes before a loop that could run away. */
    public static void start(int site) {
        Site.of(site).region.quietTurns = 0;
    }

    /** The loop comes round. It returns true so that it fits in a condition. */
    public static boolean turn(Frame frame, int site) {
        frame.line(site);
        Region loop = Site.of(site).region;
        if (!loop.couldRunAway) return true;
        if (frame.account != null) {
            loop.recordedTurns++;
        } else if (++loop.quietTurns > LEAST_QUIET_TURNS && loop.quietTurns > PATIENCE * loop.recordedTurns) {
            Log.stop("LIMIT", "when the loop on line " + loop.firstLine + " had run " + PATIENCE
                    + " times as long as could be recorded", loop.routine.file, loop.firstLine);
        }
        return true;
    }

    /** Sees what an enhanced for is about to go over. */
    public static <T> T over(Frame frame, int site, T box) {
        if (box == null) frame.strand.nullBox = Site.of(site);
        if (frame.isLogged) {
            Shadow cursor = frame.shadow(Site.of(site).slot);
            cursor.value = box;
            cursor.number = 0;
        }
        return box;
    }

    /** An enhanced for begins a turn with this item. */
    public static void advance(Frame frame, int site, Object item) {
        if (!frame.isLogged) return;
        Shadow cursor = frame.shadow(Site.of(site).slot);
        int index = cursor.number++;
        if (index > 0) turn(frame, site);
        if (frame.account == null) return;
        synchronized (Log.LOCK) {
            frame.speak();
            logItem(site, cursor.value, index, item);
        }
    }

    private static void logItem(int site, Object box, int index, Object item) {
        Entry entry = Boxes.meet(box);
        if (entry == null) {
            logItemOfMap(site, Entries.find(box), index, item);
        } else if (entry.form() == Form.SET) {
            Boxes.note(Op.ITEM, site, entry.word, Texts.integer(index), Members.code(item));
        } else {
            // The loop's variable may be of a wider type than the array's items.
            Object own = entry.form() == Form.ARRAY ? Form.itemAt(box, index) : item;
            Boxes.noteRead(Op.ITEM, site, entry, Texts.integer(index), Values.code(own));
        }
    }

    private static void logItemOfMap(int site, Entry view, int index, Object item) {
        if (view == null || view.viewKind != Effect.KEYS && view.viewKind != Effect.PAIRS) return;
        Entry map = Boxes.meet(view.backing.get());
        if (map == null) return;
        Map.Entry<?, ?> pair = view.viewKind == Effect.PAIRS ? (Map.Entry<?, ?>) item : null;
        int key = Members.code(pair == null ? item : pair.getKey());
        Boxes.note(Op.ITEM, site, map.word, Texts.integer(index), key);
        if (pair != null) Boxes.note(Op.GET, site, map.word, key, Values.code(pair.getValue()));
    }
}
