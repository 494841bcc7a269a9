package fillscope;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;

/**
 * The words for members of sets and keys of maps. Equal ones must have one word, and the program's equals may not be
 * run, so the log is given one unchanging copy for all that have the same identifying fields.
 */
final class Members {
    private static final int TUPLE = Request.numberIn("object_kinds", "TUPLE");
    private static final int LONGEST_COPIED = 64;
    private static final int DEEPEST_COPIED = 4;
    private static final int HEADING_WORDS = 3;

    private static final Map<Copy, Integer> COPIES = new HashMap<>();
    /** The sets and maps that show a copy. */
    private static final Set<Entry> SHOWING_COPIES = Collections.newSetFromMap(new IdentityHashMap<>());

    private record Copy(int[] words) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Copy copy && Arrays.equals(words, copy.words);
        }

        @Override
        public int hashCode() {
            int hash = 0;
            for (int word : words) hash = (hash + word) * 0x9e3779b1;
            return hash;
        }
    }

    private final Entry holder;
    private final ToIntFunction<Object> plainCode;

    private Members(Entry holder, ToIntFunction<Object> plainCode) {
        this.holder = holder;
        this.plainCode = plainCode;
    }

    /** For one that is only looked for. */
    static int code(Object member) {
        return sharedCode(member, null, Values::code);
    }

    static int storedCode(Object member, Entry holder) {
        return sharedCode(member, holder, each -> Values.storedCode(each, holder));
    }

    /** {@code plainCode} is for what equals only itself. */
    static int sharedCode(Object member, Entry holder, ToIntFunction<Object> plainCode) {
        return new Members(holder, plainCode).wordOf(member, 0);
    }

    /** Follows a change to what identifies an object that has been copied. */
    static void outdate(Entry member) {
        member.isCopied = false;
        SHOWING_COPIES.forEach(Values::forget);
        SHOWING_COPIES.clear();
    }

    private int wordOf(Object member, int depth) {
        if (member instanceof String text) return Texts.string(text);
        int word = Texts.code(member);
        if (word != Texts.NOT_A_TEXT) return word;
        Layout layout = Layout.of(member.getClass());
        boolean isList = layout.form == Form.LIST && member instanceof List<?> list && list.size() <= LONGEST_COPIED;
        if (depth > DEEPEST_COPIED || !isList && layout.identifies == null) return plainCode.applyAsInt(member);
        if (holder != null && !member.getClass().isRecord()) {
            Entries.of(member).isCopied = true;
            SHOWING_COPIES.add(holder);
        }
        return isList ? copy(TUPLE, itemsOf((List<?>) member, depth))
                : copy(Form.RECORD.kind, fieldsOf(member, layout, depth));
    }

    private int[] itemsOf(List<?> list, int depth) {
        Object[] items = list.toArray();
        int[] words = Arrays.copyOf(new int[] {0, Texts.MISSING, items.length}, HEADING_WORDS + items.length);
        for (int index = 0; index < items.length; index++) {
            words[HEADING_WORDS + index] = wordOf(items[index], depth + 1);
        }
        return words;
    }

    private int[] fieldsOf(Object member, Layout layout, int depth) {
        int size = layout.fields.length;
        int[] words = Arrays.copyOf(new int[] {0, layout.className, size}, HEADING_WORDS + 2 * size);
        int at = HEADING_WORDS;
        for (int index = 0; index < size; index++) {
            if (!layout.identifies[index]) continue;
            words[at++] = layout.fieldNames[index];
            words[at++] = wordOf(Layout.read(layout.fields[index], member), depth + 1);
        }
        return Arrays.copyOf(words, at);
    }

    private static int copy(int kind, int[] words) {
        Integer known = COPIES.get(new Copy(words));
        if (known != null) return known;
        int word = Entries.newWord();
        COPIES.put(new Copy(words.clone()), word);
        words[0] = word;
        Log.writeWords(Op.OBJECT, kind, words);
        return word;
    }
}
