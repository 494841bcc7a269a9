package fillscope;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;

/** Declares the program's functions, loops and sites, to the log and to the hooks. */
final class Declarations {
    final Survey survey;

    private final List<Routine> modules = new ArrayList<>();
    private final Map<Tree, Account> accounts = new HashMap<>();
    private final Map<String, Integer> slots = new HashMap<>();
    private final Map<Element, Shadow> globals = new HashMap<>();
    private final Map<String, Integer> staticNameCounts = new HashMap<>();

    Declarations(List<Unit> units) {
        survey = new Survey(units);
        for (Unit unit : units) {
            Routine module = new Routine(modules.size(), 0);
            int lastLine = unit.lineAt(unit.source.text.length() - 1);
            Log.writeWords(Op.FUNCTION, module.id,
                    new int[] {module.file, 1, lastLine, flag("MODULE"), Texts.string("<module>"), Texts.MISSING});
            module.body = new Region(module, null, new Account(Account.Role.MODULE, Site.nextId()));
            site(module.body, 1, "", "PLAIN", 0);
            modules.add(module);
            findStatics(unit);
        }
    }

    private static int flag(String name) {
        return Request.numberIn("function_flags", name);
    }

    Region topLevel(int file) {
        return modules.get(file).body;
    }

    private void findStatics(Unit unit) {
        for (Tree node : Syntax.nodesOf(unit.tree)) {
            Element symbol = node instanceof VariableTree ? unit.symbol(node) : null;
            if (symbol == null || symbol.getKind() != ElementKind.FIELD || !CallKinds.isStatic(symbol)) continue;
            globals.put(symbol, new Shadow());
            staticNameCounts.merge(symbol.getSimpleName().toString(), 1, Integer::sum);
        }
    }

    /** @param blockEnd the last line of the block that it opens, or 0 */
    Site site(Region region, int line, String name, String kind, int blockEnd) {
        return declare(region, line, name, kind, blockEnd, region.routine);
    }

    private static Site declare(Region region, int line, String name, String kind, int blockEnd, Routine owner) {
        Site site = new Site(region, line);
        Log.writeWords(Op.SITE, site.id, new int[] {line, region.routine.id, Texts.optional(name), region.firstLine,
            region.lastLine, Request.numberIn("site_kinds", kind), blockEnd, owner.id});
        return site;
    }

    /** A site that assigns a local variable. Those of one name are one variable to the log. */
    Site local(Region region, int line, String name) {
        Site site = site(region, line, name, "PLAIN", 0);
        site.slot = slots.computeIfAbsent(region.routine.id + name, key -> region.routine.slotCount++);
        return site;
    }

    boolean isGlobal(Element variable) {
        return globals.containsKey(variable);
    }

    /** A site that assigns a static variable, which is shown as a global of the program. */
    Site global(Region region, int line, Element variable) {
        String name = variable.getSimpleName().toString();
        if (staticNameCounts.get(name) > 1) name = variable.getEnclosingElement().getSimpleName() + "." + name;
        Site site = declare(region, line, name, "PLAIN", 0, modules.get(0));
        site.global = globals.get(variable);
        return site;
    }

    /** Returns the site of its header. */
    Site loop(Unit unit, Tree loop, Region outer) {
        Roles.Verdict verdict = new Roles(survey, unit).ofLoop(loop);
        Region region = new Region(outer.routine, outer, new Account(verdict.role(), Site.nextId()));
        region.firstLine = unit.firstLine(loop);
        region.lastLine = unit.lastLine(loop);
        region.couldRunAway = verdict.couldRunAway();
        outer.routine.body.account.admit(region.account);
        int line = loop instanceof DoWhileLoopTree ? unit.firstLine(Syntax.loopHeader(loop)) : region.firstLine;
        String name = loop instanceof EnhancedForLoopTree each ? Syntax.boxName(each.getExpression()) : "";
        Site site = site(region, line, name, "LOOP", unit.lastLine(Syntax.loopBody(loop)));
        if (loop instanceof EnhancedForLoopTree) site.slot = outer.routine.slotCount++;
        return site;
    }

    /** The parameters that are logged. Of a method, the first is {@code this}. */
    static List<String> parameterNames(Unit unit, Tree function) {
        List<String> names = new ArrayList<>();
        if (isBound(unit, function)) names.add("this");
        for (VariableTree parameter : parametersOf(function)) names.add(parameter.getName().toString());
        return names;
    }

    private static List<VariableTree> parametersOf(Tree function) {
        List<VariableTree> named = new ArrayList<>();
        if (function instanceof MethodTree method) named.addAll(method.getParameters());
        if (function instanceof LambdaExpressionTree lambda) named.addAll(lambda.getParameters());
        named.removeIf(parameter -> parameter.getName().length() == 0);
        return named;
    }

    private static boolean isBound(Unit unit, Tree function) {
        if (!(function instanceof MethodTree)) return false;
        Element method = unit.symbol(function);
        // A record's fields may be set after its constructor's last line, where no hook can be.
        boolean makesRecord = method.getKind() == ElementKind.CONSTRUCTOR
                && method.getEnclosingElement().getKind() == ElementKind.RECORD;
        return !CallKinds.isStatic(method) && !makesRecord;
    }

    /** @param name what a lambda is assigned to, or "" */
    Routine function(Unit unit, int file, Tree function, ClassTree home, String name) {
        List<Tree> cycle = survey.cycleOf(function);
        Account.Role role = new Roles(survey, unit).ofFunction(function);
        Routine routine = new Routine(file, stackBytes(role, cycle.size(), parameterNames(unit, function).size()));
        int firstLine = headingLine(unit, function);
        List<Integer> words = new ArrayList<>(List.of(file, firstLine, unit.lastLine(function),
                flagsOf(unit, function, name), Texts.string(nameOf(function, home, name)),
                Texts.optional(function instanceof MethodTree ? home.getSimpleName().toString() : "")));
        if (isBound(unit, function)) words.addAll(List.of(Texts.string("this"), Texts.MISSING));
        for (VariableTree parameter : parametersOf(function)) {
            words.add(Texts.string(parameter.getName().toString()));
            words.add(Texts.string(Descriptions.shortName(unit.symbol(parameter).asType())));
        }
        Log.writeWords(Op.FUNCTION, routine.id, words.stream().mapToInt(Integer::intValue).toArray());

        Account account = accounts.get(function);
        if (account == null) account = new Account(role, Site.nextId());
        for (Tree partner : cycle) accounts.put(partner, account);
        routine.body = new Region(routine, null, account);
        site(routine.body, firstLine, "", "PLAIN", 0);
        return routine;
    }

    /**
     * Less than HotSpot's best code takes for a call. That inlines a recursion once, and whatever does not recur, and
     * keeps only the arguments that are needed after a call.
     */
    private static int stackBytes(Account.Role role, int cycleLength, int parameterCount) {
        final int least = 4;
        if (cycleLength == 0) return least;
        int kept = role == Account.Role.FILL ? Math.min(parameterCount, 4) : 0;
        return Math.max(least, Math.max(16, 8 + 4 * kept) / cycleLength);
    }

    /** The line of a function's name, below any annotations. */
    private static int headingLine(Unit unit, Tree function) {
        if (!(function instanceof MethodTree method)) return unit.firstLine(function);
        if (method.getReturnType() != null) return unit.firstLine(method.getReturnType());
        return unit.isWritten(method.getModifiers()) ? unit.lastLine(method.getModifiers()) : unit.firstLine(method);
    }

    private static String nameOf(Tree function, ClassTree home, String given) {
        if (function instanceof MethodTree method) {
            return (method.getReturnType() == null ? home.getSimpleName() : method.getName()).toString();
        }
        return function instanceof BlockTree ? "<initializer>" : given.isEmpty() ? "<lambda>" : given;
    }

    private int flagsOf(Unit unit, Tree function, String name) {
        boolean isMethod = function instanceof MethodTree;
        boolean branches = Syntax.contains(function,
                node -> Syntax.isBranch(node) || Syntax.isLoop(node) || node.getKind() == Tree.Kind.CATCH);
        return (isMethod || !name.isEmpty() ? 0 : flag("ANONYMOUS"))
                | (survey.namesItself(function) ? flag("NAMES_ITSELF") : 0)
                | (branches ? flag("BRANCHES") : 0)
                | (isMethod && isReachable(unit.symbol(function).getEnclosingElement()) ? 0 : flag("NESTED"))
                | (survey.isNamedByOthers(function) ? flag("CALLED_BY_NAME") : 0)
                | (isBound(unit, function) ? flag("BOUND") : 0);
    }

    private static boolean isReachable(Element type) {
        NestingKind nesting = ((TypeElement) type).getNestingKind();
        return nesting == NestingKind.TOP_LEVEL
                || nesting == NestingKind.MEMBER && isReachable(type.getEnclosingElement());
    }
}
