package fillscope;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** What a file defines, read without running it. */
final class Outline {
    private final Unit unit;
    private final List<ClassTree> classes = new ArrayList<>();

    Outline(Unit unit) {
        this.unit = unit;
        addClasses(unit.tree.getTypeDecls());
    }

    private void addClasses(List<? extends Tree> members) {
        for (Tree member : members) {
            if (!(member instanceof ClassTree type)) continue;
            classes.add(type);
            addClasses(type.getMembers());
        }
    }

    /** The binary names of the classes that can be named from outside, with the likeliest to be meant first. */
    List<String> classNames() {
        List<ClassTree> ranked = new ArrayList<>(classes);
        ranked.sort(Comparator.comparingInt(this::rank));
        List<String> names = new ArrayList<>();
        for (ClassTree type : ranked) names.add(unit.binaryName(unit.symbol(type)));
        return names;
    }

    private int rank(ClassTree type) {
        String name = type.getSimpleName().toString();
        boolean isTopLevel = unit.tree.getTypeDecls().contains(type);
        if (isTopLevel && type.getModifiers().getFlags().contains(Modifier.PUBLIC)) return 0;
        if (unit.source.fileName().equals(name + ".java")) return 1;
        if (name.equals("Main") || name.equals("Solution")) return 2;
        return isTopLevel ? 3 : 4;
    }

    /** As src/fillscope/judging/run/program.hpp has them. */
    List<Map<String, Object>> functions() {
        List<MethodTree> methods = new ArrayList<>();
        for (ClassTree type : classes) {
            for (Tree member : type.getMembers()) {
                if (member instanceof MethodTree method && method.getBody() != null && method.getReturnType() != null) {
                    methods.add(method);
                }
            }
        }
        return methods.stream().map(this::function).toList();
    }

    private Map<String, Object> function(MethodTree tree) {
        ExecutableElement method = (ExecutableElement) unit.symbol(tree);
        List<String> types = new ArrayList<>();
        for (Element parameter : method.getParameters()) types.add(Descriptions.shortName(parameter.asType()));
        Set<String> calls = new LinkedHashSet<>();
        for (Tree node : Syntax.nodesOf(tree)) {
            boolean isCall = node instanceof MethodInvocationTree || node instanceof MemberReferenceTree;
            if (isCall && unit.symbol(node) instanceof ExecutableElement called && !unit.isLibrary(called)) {
                calls.add(called.getSimpleName().toString());
            }
        }
        return Map.of("name", method.getSimpleName().toString(), "callee", calleeOf(method),
                "line", unit.firstLine(tree.getReturnType()), "least", types.size(), "most", types.size(),
                "calls", calls, "reads", List.of(), "types", types);
    }

    private static String calleeOf(ExecutableElement method) {
        TypeElement owner = (TypeElement) method.getEnclosingElement();
        if (CallKinds.isStatic(method)) return owner.getSimpleName() + "." + method.getSimpleName();
        boolean canBeMade = owner.getKind() == ElementKind.CLASS && !owner.getModifiers().contains(Modifier.ABSTRACT)
                && ElementFilter.constructorsIn(owner.getEnclosedElements()).stream()
                        .anyMatch(maker -> maker.getParameters().isEmpty());
        return canBeMade ? owner.getSimpleName() + "()." + method.getSimpleName() : "";
    }
}
