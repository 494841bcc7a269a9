package fillscope;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** What the JDK's methods do to the containers that they are called on or given. An unknown one may do anything. */
final class CallKinds {
    private static final String COLLECTION = "java.util.Collection";
    private static final String MAP = "java.util.Map";
    private static final String BUILDER = "java.lang.StringBuilder";
    private static final String BUFFER = "java.lang.StringBuffer";

    /** By a method's name and its parameters, each of which is i for an int or o for any other. */
    private static final Map<String, Effect> OF_COLLECTIONS = table(Map.ofEntries(
            Map.entry(Effect.READ_AT, "get(i) elementAt(i)"),
            Map.entry(Effect.PEEK, "peek()"),
            Map.entry(Effect.PEEK_FIRST, "peekFirst() element() getFirst() firstElement()"),
            Map.entry(Effect.PEEK_LAST, "peekLast() getLast() lastElement()"),
            Map.entry(Effect.SEARCH, "contains(o)"),
            Map.entry(Effect.LOCATE, "indexOf(o)"),
            Map.entry(Effect.STORE_AT, "set(io)"),
            Map.entry(Effect.ADD, "add(o) offer(o) addLast(o) offerLast(o) addElement(o) put(o)"),
            Map.entry(Effect.ADD_FIRST, "addFirst(o) offerFirst(o)"),
            Map.entry(Effect.ADD_AT, "add(io)"),
            Map.entry(Effect.ADD_ALL, "addAll(o)"),
            Map.entry(Effect.PUSH, "push(o)"),
            Map.entry(Effect.TAKE_FIRST, "poll() remove() pollFirst() removeFirst() take()"),
            Map.entry(Effect.TAKE_LAST, "pollLast() removeLast()"),
            Map.entry(Effect.TAKE_AT, "remove(i)"),
            Map.entry(Effect.POP, "pop()"),
            Map.entry(Effect.REMOVE, "remove(o)")));
    private static final Map<String, Effect> OF_MAPS = table(Map.of(
            Effect.LOOK_UP, "get(o) getOrDefault(oo)",
            Effect.SEARCH, "containsKey(o)",
            Effect.KEYS, "keySet()",
            Effect.PAIRS, "entrySet() sequencedEntrySet()",
            Effect.PUT, "put(oo)",
            Effect.PUT_IF_ABSENT, "putIfAbsent(oo)",
            Effect.COMPUTE, "compute(oo) computeIfAbsent(oo) computeIfPresent(oo) merge(ooo)",
            Effect.REMOVE, "remove(o)"));
    private static final Map<String, Effect> OF_BUILDERS = table(Map.of(
            Effect.READ_AT, "charAt(i)", Effect.STORE_AT, "setCharAt(io)", Effect.ADD_ALL, "append(o) append(i)"));
    private static final Map<String, Effect> OF_BITS = table(Map.of(
            Effect.SEARCH, "get(i)", Effect.STORE_AT, "set(i) set(io) clear(i) flip(i)"));

    private static final Pattern GIVES_VIEW = Pattern.compile(".*[iI]terator|subList|values|reversed|sequenced.*"
            + "|(head|tail|sub|descending|navigableKey|descendingKey)(Set|Map)|slice|duplicate|as.*Buffer");
    private static final Pattern ONLY_READS = Pattern.compile("size|length|isEmpty|empty|toString|equals|hashCode|clone"
            + "|get.*|contains.*|.*[iI]ndexOf|search|.*[sS]tream|forEach.*|toArray|has.*|next.*|previous.*|compar.*"
            + "|(first|last|floor|ceiling|lower|higher)(Key|Entry)?|sub[sS].*|chars|codePoint.*|cardinality|distance.*"
            + "|copyInto|wait|notify.*|elements|keys");
    private static final Pattern CHANGES_FIRST = Pattern.compile(
            "fill|.*[sS]ort|.*[sS]etAll|parallelPrefix|reverse|shuffle|swap|copy|rotate|replaceAll|addAll");
    private static final Pattern WRAPS_FIRST = Pattern.compile(
            "asList|wrap|synchronized.*|checked.*|asLifoQueue|newSetFromMap");
    private static final Set<String> FILLS_ARGUMENT = Set.of("toArray", "drainTo", "copyInto", "getChars", "getBytes");
    private static final Pattern LEAVES_ARGUMENTS = Pattern.compile("java\\.lang\\.(?!reflect).*|java\\.io\\.Print.*"
            + "|java\\.io\\..*(Writer|OutputStream)|java\\.util\\.(?!Random|SplittableRandom|random|regex|zip).*");

    private CallKinds() { }

    private static Map<String, Effect> table(Map<Effect, String> signatures) {
        Map<String, Effect> table = new HashMap<>();
        signatures.forEach((effect, list) -> {
            for (String signature : list.split(" ")) table.put(signature, effect);
        });
        return table;
    }

    static boolean isStatic(Element element) {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    private static String signatureOf(ExecutableElement method) {
        StringBuilder signature = new StringBuilder(method.getSimpleName()).append('(');
        for (Element parameter : method.getParameters()) {
            signature.append(parameter.asType().getKind() == TypeKind.INT ? 'i' : 'o');
        }
        return signature.append(')').toString();
    }

    /** What an instance method does to its own object. Null if nothing that is logged. */
    static Effect onReceiver(Unit unit, ExecutableElement method, TypeMirror receiver) {
        String name = method.getSimpleName().toString();
        Map<String, Effect> table;
        if (unit.isA(receiver, COLLECTION)) table = OF_COLLECTIONS;
        else if (unit.isA(receiver, MAP)) table = OF_MAPS;
        else if (unit.isA(receiver, BUILDER, BUFFER)) table = OF_BUILDERS;
        else if (unit.isA(receiver, "java.lang.CharSequence")) return name.equals("charAt") ? Effect.READ_AT : null;
        else if (unit.isA(receiver, "java.util.BitSet")) table = OF_BITS;
        else if (isChangeable(unit, method)) table = Map.of();
        else return null;
        Effect known = table.get(signatureOf(method));
        if (known != null) return known;
        if (GIVES_VIEW.matcher(name).matches()) return Effect.VIEW;
        return ONLY_READS.matcher(name).matches() ? null : Effect.CHANGE;
    }

    private static boolean isChangeable(Unit unit, ExecutableElement method) {
        String owner = method.getEnclosingElement().toString();
        return owner.matches("java\\.(util\\.(List)?Iterator|util\\.Map\\.Entry|lang\\.(Iterable|Appendable)"
                + "|nio\\.[A-Za-z]+Buffer|awt\\.(Point|Dimension|geom\\.Point2D))")
                || unit.isA(method.getEnclosingElement().asType(), "java.util.Iterator") && owner.contains("Iterator");
    }

    /** What a method does to its first argument, if it is one of those that work on nothing else. */
    static Effect onFirstArgument(ExecutableElement method, List<? extends TypeMirror> types) {
        boolean isVariadic = method.isVarArgs() && (types.size() != 1 || types.get(0).getKind() != TypeKind.ARRAY);
        String owner = method.getEnclosingElement().toString();
        String name = method.getSimpleName().toString();
        if (!isStatic(method) || !owner.matches("java\\.(util\\.(Arrays|Collections)|nio\\..*Buffer)")) return null;
        if (WRAPS_FIRST.matcher(name).matches()) return isVariadic ? null : Effect.VIEW;
        if (signatureOf(method).startsWith("fill(oii")) return Effect.FILL_RANGE;
        if (name.equals("addAll")) return Effect.ADD_ALL;
        return CHANGES_FIRST.matcher(name).matches() ? Effect.CHANGE : null;
    }

    /** The positions of the other arguments that a method may change. */
    static List<Integer> exposedArguments(Unit unit, ExecutableElement method, List<? extends TypeMirror> types) {
        String owner = method.getEnclosingElement().toString();
        String name = method.getSimpleName().toString();
        if (owner.equals("java.lang.System") && name.equals("arraycopy")) return List.of(2);
        List<Integer> positions = new ArrayList<>();
        if (LEAVES_ARGUMENTS.matcher(owner).matches() && !FILLS_ARGUMENT.contains(name)) return positions;
        for (int index = 0; index < types.size(); index++) {
            TypeMirror type = types.get(index);
            if (type.getKind() == TypeKind.ARRAY || unit.isA(type, COLLECTION, MAP, BUILDER, BUFFER)
                    || index == 0 && owner.startsWith("java.lang.reflect") && name.startsWith("set")
                    && type.getKind() == TypeKind.DECLARED) positions.add(index);
        }
        return positions;
    }
}
