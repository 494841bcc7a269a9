package fillscope;

import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;

/** Logs what is done to sets and maps. Each change returns false if no record expresses it. */
final class KeyedReports {
    private KeyedReports() { }

    private static int keyOf(Operation operation) {
        return operation.argumentCount == 0 ? Texts.number(operation.index) : Members.code(operation.argument);
    }

    static boolean searched(Operation operation, Entry entry, boolean isFound) {
        if (Account.isOn()) {
            Boxes.note(Op.HAS, operation.site.id, entry.word, keyOf(operation), Texts.integer(isFound ? 1 : 0));
        }
        return true;
    }

    static void lookedUp(Operation operation, Entry entry) {
        int key = keyOf(operation);
        // A result may be a default, or be found under a key that the log knows by another word.
        boolean isHeld = entry.keys != null ? entry.keys.contains(key)
                : operation.result != null && operation.argumentCount == 1;
        // 5 and 5L have one word, but a map that hashes its keys tells them apart.
        Object fallback = operation.argumentCount == 1 ? null : operation.secondArgument;
        if (isHeld && operation.result == fallback && isNumeric(operation.argument)
                && operation.box instanceof Map<?, ?> map && !(map instanceof SortedMap)) {
            isHeld = map.containsKey(operation.argument);
        }
        Boxes.note(Op.GET, operation.site.id, entry.word, key, isHeld ? Values.code(operation.result) : Texts.MISSING);
    }

    /** Whether it is one of the JDK's numbers or a list of them, whose equals is not the program's. */
    private static boolean isNumeric(Object key) {
        if (key == null || key.getClass().getClassLoader() != null) return false;
        return key instanceof Number || key instanceof List<?> parts && Layout.of(key.getClass()).form == Form.LIST
                && parts.stream().allMatch(KeyedReports::isNumeric);
    }

    static boolean changed(Operation operation, Entry entry) {
        if (entry.form() == Form.BITS) return changedBit(operation, entry);
        int before = entry.length;
        entry.length = entry.form().sizeOf(operation.box);
        Object key = operation.argument;
        boolean isExpressed = switch (operation.site.effect) {
            case ADD -> stored(operation, entry, key, true);
            case ADD_ALL -> addedAll(operation, entry);
            case PUT -> stored(operation, entry, key, operation.secondArgument);
            case PUT_IF_ABSENT -> operation.result == null ? stored(operation, entry, key, operation.secondArgument)
                    : searched(operation, entry, true);
            case COMPUTE -> operation.result != null ? stored(operation, entry, key, operation.result)
                    : entry.length == before || removed(operation, entry, key);
            case REMOVE -> entry.length < before ? removed(operation, entry, key) : searched(operation, entry, false);
            case TAKE_FIRST, TAKE_LAST -> entry.length == before || removed(operation, entry, operation.result);
            default -> false;
        };
        // The start of a large set stays true as it grows. The program's idea of equal keys may not be ours.
        if (entry.known == Entry.Known.START) return operation.site.effect == Effect.ADD;
        return isExpressed && (entry.keys == null || entry.keys.size() == entry.length);
    }

    private static boolean changedBit(Operation operation, Entry entry) {
        int key = Texts.number(operation.index);
        if (((BitSet) operation.box).get(operation.index)) return stored(operation, entry, operation.index, true);
        Boxes.note(Op.DELETE, operation.site.id, entry.word, key, Texts.MISSING);
        if (entry.keys != null) entry.keys.remove(key);
        return true;
    }

    private static boolean stored(Operation operation, Entry entry, Object key, Object value) {
        int word = Members.storedCode(key, entry);
        boolean wasThere = operation.site.effect == Effect.ADD && Boolean.FALSE.equals(operation.result);
        // A program may test for a member by adding it.
        boolean isTest = operation.site.effect == Effect.ADD && operation.site.isResultUsed && Account.isOn();
        if (isTest) Boxes.note(Op.HAS, operation.site.id, entry.word, word, Texts.integer(wasThere ? 1 : 0));
        if (wasThere && (isTest || entry.keys != null && !entry.keys.contains(word))) return true;
        if (entry.keys != null) entry.keys.add(word);
        Boxes.note(Op.SET, operation.site.id, entry.word, word, Values.storedCode(value, entry));
        return true;
    }

    private static boolean addedAll(Operation operation, Entry entry) {
        Object given = operation.argument;
        if (!Account.isOn() || operation.argumentCount == 0 || !(given instanceof Collection<?> members)
                || Entries.of(given).form() == Form.OPAQUE || !Account.inFill() && members.size() > Walk.BRIEF_START) {
            return false;
        }
        for (Object member : members.toArray()) stored(operation, entry, member, true);
        return true;
    }

    private static boolean removed(Operation operation, Entry entry, Object key) {
        int word = Members.code(key);
        Boxes.note(Op.DELETE, operation.site.id, entry.word, word, Texts.MISSING);
        if (entry.keys != null) entry.keys.remove(word);
        return true;
    }
}
