package fillscope;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;

/** Follows the initializers of a class's fields, with blocks that run after each. */
final class ClassRewriter {
    private ClassRewriter() { }

    static void rewrite(Place place) {
        ClassTree type = (ClassTree) place.node();
        Unit unit = place.unit();
        noteIdentity(unit, type);
        if (unit.symbol(type).getKind().isInterface()) return;
        if (place.parent() == unit.tree && isImplicit(unit, type)) {
            if (type.getMembers().stream().anyMatch(member -> member instanceof VariableTree && Syntax.contains(member,
                    node -> !place.declarations().survey.targetsOf(unit, node).isEmpty()))) {
                Layout.UNFOLLOWED_CLASSES.add(unit.binaryName(unit.symbol(type)));
            }
            return;
        }
        List<? extends Tree> members = type.getMembers();
        for (int index = 0; index < members.size(); index++) {
            if (!(members.get(index) instanceof VariableTree first) || !unit.isWritten(first)
                    || unit.symbol(first).getKind() != ElementKind.FIELD) continue;
            List<VariableTree> group = StatementRewriter.declaredWith(unit, members.subList(index, members.size()));
            index += group.size() - 1;
            if (CallKinds.isStatic(unit.symbol(first))) followStatics(place, group);
            else followFields(place, group);
        }
    }

    /** Since Java 25 a file's members need no class around them. No block may then stand among them. */
    private static boolean isImplicit(Unit unit, ClassTree type) {
        return !unit.isWritten(type) || type.getMembers().stream()
                .anyMatch(member -> unit.isWritten(member) && unit.start(member) <= unit.start(type));
    }

    private static void followStatics(Place place, List<VariableTree> group) {
        Unit unit = place.unit();
        int line = unit.firstLine(group.get(0));
        StringBuilder hooks = new StringBuilder();
        boolean isSet = false;
        for (VariableTree field : group) {
            Element symbol = unit.symbol(field);
            isSet |= field.getInitializer() != null;
            if (field.getInitializer() == null && symbol.getModifiers().contains(Modifier.FINAL)) continue;
            hooks.append(place.assignment(symbol, field.getName().toString(), line)).append(';');
        }
        String before = isSet ? "static{" + place.frame() + ".topLine(" + place.site(line).id + ");}" : "";
        unit.edits.wrap(unit.start(group.get(0)), unit.end(group.get(group.size() - 1)), before,
                "static{" + hooks + "}");
    }

    /** The log may know the object already, from its superclass's constructor or an earlier initializer. */
    private static void followFields(Place place, List<VariableTree> group) {
        if (group.stream().allMatch(field -> field.getInitializer() == null)) return;
        Site site = place.at(group.get(0)).boxSite(null, Effect.CHANGE);
        place.unit().wrap(group.get(group.size() - 1), "",
                "{" + place.hook("Operands.initialized", site) + ",this);}");
    }

    /** Notes the names that equals and hashCode use, themselves or through the class's other methods. */
    private static void noteIdentity(Unit unit, ClassTree type) {
        List<MethodTree> methods = new ArrayList<>();
        List<MethodTree> used = new ArrayList<>();
        for (Tree member : type.getMembers()) {
            if (!(member instanceof MethodTree method) || method.getBody() == null) continue;
            boolean decides = unit.symbol(method).toString().matches("equals\\(java.lang.Object\\)|hashCode\\(\\)");
            (decides ? used : methods).add(method);
        }
        if (used.size() < 2) return;
        Set<String> names = new HashSet<>();
        for (int index = 0; index < used.size(); index++) {
            for (Tree node : Syntax.nodesOf(used.get(index).getBody())) {
                names.add(Syntax.lastName(node));
                if (!(node instanceof MethodInvocationTree)) continue;
                for (MethodTree method : methods) {
                    if (unit.symbol(method).equals(unit.symbol(node)) && !used.contains(method)) used.add(method);
                }
            }
        }
        Layout.IDENTIFYING_FIELDS.put(unit.binaryName(unit.symbol(type)), names);
    }
}
