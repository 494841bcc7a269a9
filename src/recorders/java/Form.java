package fillscope;

import java.lang.reflect.Array;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** How an object holds its contents. An opaque one may be changed at any time by code that is not recorded. */
enum Form {
    ARRAY("LIST"), LIST("LIST"), TEXT("LIST"), HEAP("LIST"), SET("SET"), BITS("SET"), MAP("DICT"), RECORD("RECORD"),
    OPAQUE("RECORD");

    /** As the log numbers it. */
    final int kind;

    Form(String kind) {
        this.kind = Request.numberIn("object_kinds", kind);
    }

    /** A record has as many items as its class has fields, which is not known here. */
    int sizeOf(Object box) {
        return switch (this) {
            case ARRAY -> Array.getLength(box);
            case TEXT -> ((CharSequence) box).length();
            case LIST, HEAP, SET -> ((Collection<?>) box).size();
            case BITS -> ((BitSet) box).cardinality();
            case MAP -> ((Map<?, ?>) box).size();
            default -> 1;
        };
    }

    /** An item of an array, a string or a list; of a deque, only one at either end. */
    static Object itemAt(Object box, int index) {
        if (box instanceof int[] numbers) return numbers[index];
        if (box instanceof Object[] objects) return objects[index];
        if (box instanceof char[] letters) return letters[index];
        if (box instanceof boolean[] flags) return flags[index];
        if (box instanceof byte[] bytes) return bytes[index];
        if (box instanceof CharSequence text) return text.charAt(index);
        if (box instanceof List<?> list) return list.get(index);
        if (box instanceof Deque<?> deque) return index == 0 ? deque.peekFirst() : deque.peekLast();
        return Array.get(box, index);
    }
}
