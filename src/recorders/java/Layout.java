package fillscope;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the objects of one class look like. A library's container is followed only if its class is well known. */
final class Layout {
    /** The fields that equals or hashCode uses, by the binary name of each of the program's classes that has both. */
    static final Map<String, Set<String>> IDENTIFYING_FIELDS = new HashMap<>();
    /** The binary names of the program's classes whose fields change somewhere that no hook can see. */
    static final Set<String> UNFOLLOWED_CLASSES = new HashSet<>();

    private static final Set<String> LISTS = Set.of("ArrayList", "LinkedList", "ArrayDeque", "Vector", "Stack",
            "ConcurrentLinkedDeque", "LinkedBlockingDeque", "CopyOnWriteArrayList", "ConcurrentLinkedQueue",
            "LinkedBlockingQueue", "ArrayBlockingQueue", "List12", "ListN", "SingletonList", "EmptyList", "CopiesList");
    private static final Set<String> SETS = Set.of("HashSet", "LinkedHashSet", "TreeSet", "Set12", "SetN",
            "SingletonSet", "EmptySet", "RegularEnumSet");
    private static final Set<String> MAPS = Set.of("HashMap", "LinkedHashMap", "TreeMap", "Hashtable", "EnumMap",
            "ConcurrentHashMap", "Map1", "MapN", "SingletonMap", "EmptyMap");
    private static final Set<String> PAIRS = Set.of("java.awt.Point", "java.awt.Dimension", "java.util.KeyValueHolder",
            "java.util.AbstractMap$SimpleEntry", "java.util.AbstractMap$SimpleImmutableEntry");
    private static final Map<Class<?>, Layout> KNOWN = new HashMap<>();

    final Form form;
    /** A word, as are the names of the fields. */
    final int className;
    final Field[] fields;
    final int[] fieldNames;
    /** Which fields decide whether two are equal, or null if an object equals only itself. */
    final boolean[] identifies;

    private Layout(Class<?> type) {
        form = formOf(type);
        className = Texts.optional(nameOf(type, form));
        fields = form == Form.RECORD ? fieldsOf(type).toArray(new Field[0]) : new Field[0];
        fieldNames = new int[fields.length];
        for (int index = 0; index < fields.length; index++) fieldNames[index] = Texts.string(fields[index].getName());
        identifies = form == Form.RECORD ? identifyingFields(type) : null;
    }

    static Layout of(Class<?> type) {
        return KNOWN.computeIfAbsent(type, Layout::new);
    }

    static Object read(Field field, Object object) {
        try {
            return field.get(object);
        } catch (IllegalAccessException error) {
            throw new IllegalStateException(error);
        }
    }

    private static boolean hasKnownFields(Class<?> type) {
        return type.getClassLoader() instanceof Loader && !type.isHidden() || type == Pair.class
                || PAIRS.contains(type.getName());
    }

    private static Form formOf(Class<?> type) {
        if (type.isArray()) return Form.ARRAY;
        if (type == StringBuilder.class || type == StringBuffer.class) return Form.TEXT;
        if (hasKnownFields(type)) {
            Class<?> base = type;
            for (; hasKnownFields(base); base = base.getSuperclass()) {
                if (UNFOLLOWED_CLASSES.contains(base.getName())) return Form.OPAQUE;
            }
            return Collection.class.isAssignableFrom(base) || Map.class.isAssignableFrom(base) ? Form.OPAQUE
                    : Form.RECORD;
        }
        String name = type.getName().startsWith("java.util.") ? type.getSimpleName() : "";
        if (name.equals("PriorityQueue")) return Form.HEAP;
        if (name.equals("BitSet")) return Form.BITS;
        return LISTS.contains(name) ? Form.LIST : SETS.contains(name) ? Form.SET
                : MAPS.contains(name) ? Form.MAP : Form.OPAQUE;
    }

    private static String nameOf(Class<?> type, Form form) {
        if (form == Form.ARRAY) return "";
        if (type.isHidden() && type.getInterfaces().length > 0) return type.getInterfaces()[0].getSimpleName();
        if (type.isAnonymousClass()) {
            return (type.getInterfaces().length > 0 ? type.getInterfaces()[0] : type.getSuperclass()).getSimpleName();
        }
        if (type.getName().equals("java.util.KeyValueHolder")) return "Entry";
        if (Modifier.isPublic(type.getModifiers())) return type.getSimpleName();
        return form == Form.LIST ? "List" : form == Form.SET ? "Set" : form == Form.MAP ? "Map" : type.getSimpleName();
    }

    private static List<Field> fieldsOf(Class<?> type) {
        if (!hasKnownFields(type)) return new ArrayList<>();
        List<Field> fields = fieldsOf(type.getSuperclass());
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || !field.trySetAccessible()) continue;
            fields.removeIf(hidden -> hidden.getName().equals(field.getName()));
            fields.add(field);
        }
        return fields;
    }

    private boolean[] identifyingFields(Class<?> type) {
        for (Class<?> owner = type; hasKnownFields(owner); owner = owner.getSuperclass()) {
            Set<String> named = IDENTIFYING_FIELDS.get(owner.getName());
            if (named == null && !owner.isRecord() && owner.getClassLoader() instanceof Loader) continue;
            boolean[] chosen = new boolean[fields.length];
            for (int index = 0; index < fields.length; index++) {
                chosen[index] = named == null ? fields[index].getDeclaringClass() == owner
                        : named.contains(fields[index].getName());
            }
            return chosen;
        }
        return null;
    }
}
