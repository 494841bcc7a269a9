package fillscope;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Decides whether a use of a container or an object is logged, and keeps the log honest where it is not. */
final class Boxes {
    static final int LONGEST_CELL = 4;

    private static final List<Site> IGNORING = new ArrayList<>();
    /** The maps that have handed out entries, through which they can be changed. */
    private static final Set<Entry> OPENED_MAPS = Collections.newSetFromMap(new IdentityHashMap<>());

    private static int quietChangesLeft = Log.CAPACITY / 64;

    private Boxes() { }

    static void note(Op op, int site, int box, int key, int value) {
        Log.write(op, site, box, key, value);
        if (op != Op.PUSH && op != Op.POP) Account.noteVisit(box, key);
    }

    /** Reading a pair, which may be new each time, does not show that a fill spreads. */
    static void noteRead(Op op, int site, Entry list, int key, int value) {
        if (list.length > LONGEST_CELL) note(op, site, list.word, key, value);
        else Log.write(op, site, list.word, key, value);
    }

    /** The entry of a box that recorded code is about to use, or null if it is opaque. */
    static Entry meet(Object box) {
        if (box == null || box instanceof String || box instanceof Enum) return null;
        Entry entry = Values.described(box);
        Form form = entry.form();
        if (form == Form.OPAQUE) return null;
        if (form == Form.ARRAY || form == Form.RECORD || form == Form.BITS || !entry.hasContents()) return entry;
        int size = form.sizeOf(box);
        boolean isResizedUnseen = entry.known == Entry.Known.ALL && size != entry.length;
        boolean hasShrunk = entry.known == Entry.Known.START && size <= Walk.BRIEF_START;
        if (isResizedUnseen || hasShrunk) Values.describeAgain(box, entry);
        return entry;
    }

    /** A quick test that needs no lock. Most of what quiet code changes is not in the log. */
    static boolean mattersWhenQuiet(Site site, Object box) {
        if (site.ignored == box) return false;
        if (site.effect.givesView() || site.effect == Effect.CHANGE) return true;
        Entry entry = Entries.find(box);
        return entry != null && (entry.hasContents() || entry.isCopied || entry.backing != null);
    }

    /** The entry of a box that has just changed in one place, if the change is to be logged. */
    static Entry changing(Site site, Object box) {
        Entry entry = Entries.find(box);
        if (entry != null && entry.form() != Form.OPAQUE) {
            if (entry.isCopied && entry.form() != Form.RECORD) Members.outdate(entry);
            if (Account.isOn() && entry.known != Entry.Known.UNSEEN) return entry;
            if (entry.hasContents() && entry.credit-- > 0 && quietChangesLeft-- > 0) return entry;
        }
        changed(site, box);
        return null;
    }

    /** Follows a change of any kind. */
    static void changed(Site site, Object box) {
        Entry entry = Entries.find(box);
        if (entry != null && entry.backing != null) {
            changed(site, entry.backing.get());
        } else if (entry != null && entry.form() != Form.OPAQUE) {
            if (entry.isCopied) Members.outdate(entry);
            if (!Account.isOn()) Values.forget(entry);
            else if (entry.hasContents()) Values.describeAgain(box, entry);
            else entry.markShallow();
        } else if (box instanceof Map.Entry) {
            OPENED_MAPS.forEach(Values::forget);
        }
        if (Account.isOn()) return;
        if (site.ignored == null) IGNORING.add(site);
        site.ignored = box;
    }

    /** Notes that a change to {@code view} is a change to {@code box}. */
    static void viewed(Object box, Object view, Effect kind) {
        if (view == box || view == null || box == null) return;
        Entry entry = Entries.of(view);
        if (entry.backing != null || rootOf(Entries.of(box)) == entry) return;
        Values.forget(entry);
        entry.isUntrusted = true;
        entry.backing = Entries.of(box);
        entry.viewKind = kind;
        if (kind == Effect.PAIRS) OPENED_MAPS.add(rootOf(entry));
    }

    private static Entry rootOf(Entry entry) {
        return entry.backing == null ? entry : rootOf(entry.backing);
    }

    /** Gives a box up for good, since a library may now change it at any time. */
    static void lose(Object box) {
        if (box == null) return;
        Entry entry = rootOf(Entries.of(box));
        Values.forget(entry);
        entry.isUntrusted = true;
    }

    /** Recorded code may describe a box again, and quiet code must then report its next change. */
    static void stopIgnoring() {
        while (!IGNORING.isEmpty()) IGNORING.remove(IGNORING.size() - 1).ignored = null;
    }
}
