package fillscope;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** Which of the program's functions may call which, and what each does. It errs towards yes. */
final class Survey {
    private static final Pattern ADDS = Pattern.compile("(add|offer|push|put|append|enqueue|insert).*");
    private static final Pattern TOUCHES = Pattern.compile("get|getOrDefault|set|put|add|contains.*|.*[cC]harAt");

    private final Map<Tree, Unit> functions = new LinkedHashMap<>();
    /** The functions by the name of the method that each declares or implements. */
    private final Map<String, List<Tree>> byName = new HashMap<>();
    private final Map<Tree, Facts> facts = new HashMap<>();
    private final Map<Tree, Set<Tree>> reach = new HashMap<>();
    private final Set<Tree> namedByOthers = new HashSet<>();

    /** What some code does. */
    static final class Facts {
        boolean touches;
        boolean branches;
        /** The names of the containers that it adds to. */
        final Set<String> adds = new HashSet<>();
        final Set<Tree> callees = new LinkedHashSet<>();
    }

    Survey(List<Unit> units) {
        for (Unit unit : units) {
            for (Tree node : Syntax.nodesOf(unit.tree)) findFunctions(unit, node);
        }
        functions.forEach((function, unit) -> facts.put(function, ownFacts(unit, function)));
        for (Tree function : functions.keySet()) {
            reach.put(function, closure(facts.get(function)));
            for (Tree callee : facts.get(function).callees) {
                if (callee != function) namedByOthers.add(callee);
            }
        }
    }

    private void findFunctions(Unit unit, Tree node) {
        if (node instanceof ClassTree type) {
            for (Tree member : type.getMembers()) {
                if (member instanceof BlockTree) functions.put(member, unit);
            }
        } else if (node instanceof LambdaExpressionTree
                || node instanceof MethodTree method && method.getBody() != null && unit.isWritten(node)) {
            functions.put(node, unit);
            byName.computeIfAbsent(methodOf(node).getSimpleName().toString(), name -> new ArrayList<>()).add(node);
        }
    }

    private ExecutableElement methodOf(Tree function) {
        Unit unit = functions.get(function);
        if (function instanceof MethodTree) return (ExecutableElement) unit.symbol(function);
        return unit.implementedBy(function);
    }

    /** The functions that a call, a new or a method reference may run. None for any other node. */
    List<Tree> targetsOf(Unit unit, Tree node) {
        List<Tree> targets = new ArrayList<>();
        boolean calls = node instanceof MethodInvocationTree || node instanceof NewClassTree
                || node instanceof MemberReferenceTree;
        if (!calls || !(unit.symbol(node) instanceof ExecutableElement called)) return targets;
        for (Tree function : byName.getOrDefault(called.getSimpleName().toString(), List.of())) {
            ExecutableElement own = methodOf(function);
            if (own.equals(called) || unit.elements().overrides(own, called, (TypeElement) own.getEnclosingElement())) {
                targets.add(function);
            }
        }
        return targets;
    }

    /** What some code does itself. */
    Facts ownFacts(Unit unit, Tree root) {
        Facts found = new Facts();
        Set<Tree> test = new HashSet<>(Syntax.isLoop(root) ? Syntax.nodesOf(Syntax.loopHeader(root)) : List.of());
        for (Tree node : Syntax.ownNodesOf(root)) {
            if (node instanceof LambdaExpressionTree && node != root) found.callees.add(node);
            found.callees.addAll(targetsOf(unit, node));
            found.branches |= Syntax.isBranch(node) && !test.contains(node);
            Tree target = Syntax.targetOf(node);
            Element assigned = target == null ? null : unit.symbol(target);
            found.touches |= node instanceof ArrayAccessTree
                    || assigned != null && assigned.getKind() == ElementKind.FIELD && !CallKinds.isStatic(assigned);
            if (node instanceof MethodInvocationTree call) {
                noteCall(Syntax.lastName(call.getMethodSelect()), Syntax.boxName(Syntax.receiverOf(call)), found);
            } else if (node instanceof MemberReferenceTree reference) {
                noteCall(reference.getName().toString(), Syntax.boxName(reference.getQualifierExpression()), found);
            }
        }
        return found;
    }

    private static void noteCall(String method, String box, Facts found) {
        if (ADDS.matcher(method).matches()) found.adds.add(box);
        found.touches |= TOUCHES.matcher(method).matches();
    }

    private Set<Tree> closure(Facts from) {
        Set<Tree> found = new HashSet<>(from.callees);
        List<Tree> pending = new ArrayList<>(found);
        while (!pending.isEmpty()) {
            for (Tree next : facts.get(pending.remove(pending.size() - 1)).callees) {
                if (found.add(next)) pending.add(next);
            }
        }
        return found;
    }

    /** What some code does, with all that it calls. */
    Facts effectsOf(Unit unit, Tree root) {
        Facts all = ownFacts(unit, root);
        for (Tree callee : closure(all)) {
            all.touches |= facts.get(callee).touches;
            all.branches |= facts.get(callee).branches;
            all.adds.addAll(facts.get(callee).adds);
        }
        return all;
    }

    /** The functions in a cycle of calls with this one, which is among them if there are any. */
    List<Tree> cycleOf(Tree function) {
        List<Tree> cycle = new ArrayList<>();
        for (Tree other : reach.get(function)) {
            if (reach.get(other).contains(function)) cycle.add(other);
        }
        return cycle;
    }

    /** Whether a function calls itself, in its own body or a lambda's. */
    boolean namesItself(Tree function) {
        Unit unit = functions.get(function);
        return Syntax.count(Syntax.nodesOf(function), node -> targetsOf(unit, node).contains(function)) > 0;
    }

    boolean isNamedByOthers(Tree function) {
        return namedByOthers.contains(function);
    }
}
