package fillscope;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;

/** One description: of an object, and of those in it that the log lacks. It never runs the program's own code. */
final class Walk {
    /** Outside a fill, a description need only be long enough to show. */
    static final int BRIEF_START = 100;
    /** A heap's order changes with each item, so a larger one is not shown. */
    static final int SMALL_HEAP = 32;

    private static final int BRIEF_WHOLE = 256;
    private static final int BRIEF_WORDS = 1024;
    /** The object, its class's name and its length. */
    private static final int HEADING_WORDS = 3;

    private static int walkCount;

    private final int number = ++walkCount;
    private final boolean isDeep = Account.inFill();
    private final List<Part> parts = new ArrayList<>();
    private long room;

    private static final class Part {
        private final Object object;
        private final Entry entry;
        private int[] words;
        private Entry.Known known;
        private Set<Integer> keys;

        Part(Object object, Entry entry) {
            this.object = object;
            this.entry = entry;
        }
    }

    Walk(Object root, Entry entry) {
        room = isDeep ? Account.roomLeft() / 2 : Account.isOn() ? BRIEF_WORDS : 0;
        entry.lastWalk = number;
        add(root, entry);
    }

    /** @param hasChanged whether the root must be logged even if it was known */
    void run(boolean hasChanged) {
        for (int index = 0; index < parts.size(); index++) {
            Part part = parts.get(index);
            describe(part);
            if (part.known.compareTo(part.entry.known) > 0 || hasChanged && index == 0) room -= part.words.length + 2;
            else part.words = null;
        }
        // What an object holds is logged before it.
        for (int index = parts.size() - 1; index >= 0; index--) {
            Part part = parts.get(index);
            part.entry.isDeep = isDeep;
            if (part.words == null) continue;
            part.entry.keys = part.keys;
            Values.log(part.entry, part.words, part.known);
        }
    }

    private void add(Object object, Entry entry) {
        if (entry.word == 0) entry.word = Entries.newWord();
        parts.add(new Part(object, entry));
    }

    /** How many of an object's items to give. */
    private int share(Form form, int size) {
        if (room <= 0 || form == Form.OPAQUE || form == Form.HEAP && size > SMALL_HEAP) return 0;
        return size <= BRIEF_WHOLE || isDeep && size <= room ? size : BRIEF_START;
    }

    private void describe(Part part) {
        Form form = part.entry.form();
        int size = form == Form.RECORD ? part.entry.layout.fields.length : form.sizeOf(part.object);
        int count = share(form, size);
        part.words = new int[HEADING_WORDS + (form == Form.RECORD || form == Form.MAP ? 2 * count : count)];
        part.words[0] = part.entry.word;
        part.words[1] = part.entry.layout.className;
        part.words[2] = size;
        try {
            addItems(part, form, count);
        } catch (ConcurrentModificationException | NoSuchElementException | IndexOutOfBoundsException byAnotherThread) {
            part.words = Arrays.copyOf(part.words, HEADING_WORDS);
            count = 0;
        }
        part.known = count == size ? Entry.Known.ALL : count > 0 ? Entry.Known.START : Entry.Known.NOTHING;
    }

    private void addItems(Part part, Form form, int count) {
        Object object = part.object;
        Iterator<?> items = switch (form) {
            case LIST, HEAP, SET -> ((Collection<?>) object).iterator();
            case MAP -> ((Map<?, ?>) object).entrySet().iterator();
            case BITS -> ((BitSet) object).stream().iterator();
            default -> null;
        };
        if (form == Form.SET || form == Form.BITS || form == Form.MAP) part.keys = new HashSet<>();
        int[] words = part.words;
        for (int index = 0, at = HEADING_WORDS; index < count; index++) {
            if (form == Form.RECORD) {
                words[at++] = part.entry.layout.fieldNames[index];
                words[at++] = itemCode(Layout.read(part.entry.layout.fields[index], object), part.entry);
            } else if (form == Form.MAP) {
                Map.Entry<?, ?> pair = (Map.Entry<?, ?>) items.next();
                words[at++] = keyCode(pair.getKey(), part);
                words[at++] = itemCode(pair.getValue(), part.entry);
            } else {
                Object item = items == null ? Form.itemAt(object, index) : items.next();
                words[at++] = part.keys == null ? itemCode(item, part.entry) : keyCode(item, part);
            }
        }
    }

    private int keyCode(Object key, Part part) {
        int word = Members.sharedCode(key, part.entry, each -> itemCode(each, part.entry));
        if (part.keys.add(word)) return word;
        // The program tells apart two that look alike.
        word = itemCode(key, part.entry);
        part.keys.add(word);
        return word;
    }

    private int itemCode(Object value, Entry holder) {
        int word = Texts.code(value);
        if (word != Texts.NOT_A_TEXT) return word;
        Entry entry = Entries.of(value);
        if (entry.lastWalk != number) {
            entry.lastWalk = number;
            if (entry.holder == null || isDeep) entry.holder = holder;
            if (Values.isLacking(entry)) add(value, entry);
        }
        return entry.word;
    }
}
