package fillscope;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Stack;

/** Logs changes to arrays, lists, deques, heaps and string builders. Each returns false if it cannot. */
final class ListReports {
    private static final int BACK = -1;
    /** Of items that are logged one by one. */
    private static final int LONGEST_RUN_IN_FILL = 4096;
    private static final int LONGEST_RUN = 16;

    private ListReports() { }

    static boolean changed(Operation operation, Entry entry) {
        Effect effect = operation.site.effect;
        if (effect == Effect.STORE_AT || effect == Effect.UPDATE_AT) {
            return stored(operation, entry, operation.index, operation.index + 1);
        }
        if (effect == Effect.FILL_RANGE) return stored(operation, entry, operation.index, operation.secondIndex);
        int growth = growthOf(operation, entry);
        if (growth == 0) return true;
        int end = operation.box instanceof Stack ? BACK : 0;
        return switch (effect) {
            case ADD -> growth == 1 && pushed(operation, entry, BACK, operation.argument);
            case ADD_ALL -> appended(operation, entry, growth);
            case ADD_FIRST -> growth == 1 && pushed(operation, entry, 0, operation.argument);
            case PUSH -> growth == 1 && pushed(operation, entry, end, operation.argument);
            case ADD_AT -> growth == 1 && pushed(operation, entry, operation.index, operation.argument);
            case TAKE_FIRST -> growth == -1 && popped(operation, entry, 0);
            case TAKE_LAST -> growth == -1 && popped(operation, entry, BACK);
            case POP -> growth == -1 && popped(operation, entry, end);
            case TAKE_AT -> growth == -1
                    && popped(operation, entry, operation.index == Math.max(entry.length, 1) ? BACK : operation.index);
            default -> false;
        };
    }

    /** A heap's order is its own affair, so it is described again after each step. */
    static boolean changedHeap(Operation operation, Entry entry) {
        int site = operation.site.id;
        int growth = growthOf(operation, entry);
        if (operation.site.effect == Effect.ADD) {
            pushed(operation, entry, BACK, operation.argument);
        } else if (operation.site.effect == Effect.TAKE_FIRST && operation.result != null) {
            Boxes.note(Op.POP, site, entry.word, Texts.MISSING, Values.code(operation.result));
        } else if (growth == 0) {
            return true;
        }
        if (!Account.isOn() || entry.length > Walk.SMALL_HEAP) Values.forget(entry);
        else Values.describeAgain(operation.box, entry);
        return true;
    }

    private static int growthOf(Operation operation, Entry entry) {
        int before = entry.length;
        entry.length = entry.form().sizeOf(operation.box);
        return entry.length - before;
    }

    private static int longestRun() {
        return Account.inFill() ? LONGEST_RUN_IN_FILL : LONGEST_RUN;
    }

    private static boolean stored(Operation operation, Entry entry, int from, int to) {
        if (to - from > longestRun()) return false;
        for (int index = from; index < to; index++) {
            int value = Values.storedCode(Form.itemAt(operation.box, index), entry);
            Boxes.note(Op.SET, operation.site.id, entry.word, Texts.number(index), value);
        }
        return true;
    }

    private static boolean pushed(Operation operation, Entry entry, int index, Object item) {
        Boxes.note(Op.PUSH, operation.site.id, entry.word, Texts.integer(index), Values.storedCode(item, entry));
        return true;
    }

    private static boolean popped(Operation operation, Entry entry, int index) {
        Boxes.note(Op.POP, operation.site.id, entry.word, Texts.integer(index), Values.code(operation.result));
        // Of a list that was known only in part, the log's reader now drops all.
        if (index == BACK && entry.known == Entry.Known.START) Values.forget(entry);
        return true;
    }

    private static boolean appended(Operation operation, Entry entry, int count) {
        Object box = operation.box;
        // Of a long text only the start is shown, and that stays as it is.
        if (entry.form() == Form.TEXT && entry.known != Entry.Known.ALL) return count > 0;
        if (count < 0 || count > longestRun()) return false;
        if (box instanceof Deque<?> deque) {
            Deque<Object> added = new ArrayDeque<>();
            Iterator<?> backwards = deque.descendingIterator();
            while (added.size() < count) {
                Object item = backwards.next();
                if (item == null) return false;
                added.push(item);
            }
            for (Object item : added) pushed(operation, entry, BACK, item);
            return true;
        }
        if (!(box instanceof List || box instanceof CharSequence)) return false;
        for (int index = entry.length - count; index < entry.length; index++) {
            pushed(operation, entry, BACK, Form.itemAt(box, index));
        }
        return true;
    }
}
