package fillscope;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Gives each function a frame, and follows what it returns. */
final class FunctionRewriter {
    private FunctionRewriter() { }

    /** Returns the same place, as its body sees it. */
    static Place rewrite(Place outside, int file) {
        Unit unit = outside.unit();
        Tree function = outside.node();
        String name = outside.parent() instanceof VariableTree variable ? variable.getName().toString()
                : Syntax.lastName(Syntax.targetOf(outside.parent()));
        Routine routine = outside.declarations().function(unit, file, function, outside.enclosingClass(), name);
        Place place = outside.in(routine.body, true);
        String frame = place.frame();
        String arguments = String.join(",", Declarations.parameterNames(unit, function));
        String opening = "fillscope.Frame " + frame + "=fillscope.Frame.enter(" + routine.id + ");try{if(" + frame
                + ".mayBeLogged())" + frame + ".begin(new java.lang.Object[]{" + arguments + "});";
        // A finally block or a resource may throw after a return.
        boolean mayUndoReturn = Syntax.contains(function, node -> node.getKind() == Tree.Kind.TRY);
        String thrown = "$thrown" + routine.id;
        String handler = "catch(final java.lang.Throwable " + thrown + "){" + frame + ".fail();throw " + thrown + ";}";
        String closing = "}" + (mayUndoReturn ? handler : "") + "finally{" + frame + ".leave();}";
        boolean isVoid = resultType(unit, function) == null;
        String fallOff = isVoid ? frame + ".result(" + place.site(unit.lastLine(function)).id + ");" : "";
        Tree body = Syntax.functionBody(function);
        if (body instanceof BlockTree block) {
            int prologue = prologueLength(unit, block);
            int start = prologue > 0 ? unit.end(block.getStatements().get(prologue - 1)) : afterBrace(unit, block);
            // Nothing may follow a block that always returns, but something may follow an `if`.
            unit.edits.wrap(start, unit.end(block) - 1, opening + (isVoid ? "if(true){" : ""),
                    (isVoid ? "}" : "") + fallOff + closing);
            return place;
        }
        int line = unit.firstLine(body);
        Site step = place.declarations().site(place.region(), line, "", StatementRewriter.kindOf(body), 0);
        unit.wrap(body, "{" + opening + frame + ".line(" + step.id + ");",
                (isVoid ? ";" : "") + fallOff + closing + "}");
        if (!isVoid) returning(place, function, (ExpressionTree) body, line);
        return place;
    }

    /** How many statements a constructor has up to its call of another, which must stay first. */
    static int prologueLength(Unit unit, BlockTree body) {
        List<? extends StatementTree> statements = body.getStatements();
        for (int index = 0; index < statements.size(); index++) {
            if (statements.get(index) instanceof ExpressionStatementTree statement && unit.isWritten(statement)
                    && statement.getExpression() instanceof MethodInvocationTree call
                    && Syntax.lastName(call.getMethodSelect()).matches("this|super")) return index + 1;
        }
        return 0;
    }

    /** A static initializer's block starts at its keyword. */
    private static int afterBrace(Unit unit, BlockTree block) {
        if (!block.isStatic()) return unit.start(block) + 1;
        return block.getStatements().isEmpty() ? unit.end(block) - 1 : unit.start(block.getStatements().get(0));
    }

    /** Null if it returns nothing. */
    private static TypeMirror resultType(Unit unit, Tree function) {
        if (function instanceof BlockTree) return null;
        TypeMirror type = function instanceof MethodTree ? ((ExecutableElement) unit.symbol(function)).getReturnType()
                : unit.signatureOf(function).getReturnType();
        return type.getKind() == TypeKind.VOID ? null : type;
    }

    static void rewriteReturn(Place place) {
        Unit unit = place.unit();
        ReturnTree statement = (ReturnTree) place.node();
        int line = unit.firstLine(statement);
        ExpressionTree value = statement.getExpression();
        if (value == null) {
            unit.wrap(statement, place.frame() + ".result(" + place.site(line).id + ");", "");
            return;
        }
        TreePath around = place.path();
        while (!(around.getLeaf() instanceof MethodTree || around.getLeaf() instanceof LambdaExpressionTree)) {
            around = around.getParentPath();
        }
        unit.edits.replace(unit.start(statement), unit.start(value), "");
        unit.edits.replace(unit.end(value), unit.end(statement), "");
        returning(place, around.getLeaf(), value, line);
    }

    /** Makes statements of an expression, which return it. */
    private static void returning(Place place, Tree function, ExpressionTree value, int line) {
        Unit unit = place.unit();
        int site = place.site(line).id;
        String hook = place.frame() + ".result(" + site + ",";
        TypeMirror type = resultType(unit, function);
        boolean narrowsConstants = type.toString().matches("java\\.lang\\.(Byte|Short|Character)");
        if (function instanceof MethodTree || type.getKind().isPrimitive() || narrowsConstants) {
            // A variable converts the value just as returning it does.
            Object declared = function instanceof MethodTree method ? method.getReturnType() : type;
            String result = "$result" + site;
            unit.wrap(value, "{" + declared.toString().replace('\n', ' ') + " " + result + "=",
                    ";" + hook + result + ");return " + result + ";}");
        } else if (Syntax.bare(value) instanceof LambdaExpressionTree
                || Syntax.bare(value) instanceof MemberReferenceTree) {
            unit.wrap(value, place.frame() + ".result(" + site + ");return ", ";");
        } else if (suppliesCollector(place, function)) {
            unit.wrap(value, "return " + hook + "fillscope.Operands.lose(" + place.frame() + ",", "));");
        } else {
            unit.wrap(value, "return " + hook, ");");
        }
    }

    /** A stream fills the container that such a lambda gives it, out of any hook's sight. */
    private static boolean suppliesCollector(Place place, Tree lambda) {
        TreePath around = place.path();
        while (around.getLeaf() != lambda) around = around.getParentPath();
        return ((LambdaExpressionTree) lambda).getParameters().isEmpty()
                && around.getParentPath().getLeaf() instanceof MethodInvocationTree call
                && Syntax.lastName(call.getMethodSelect()).matches("toCollection|toMap|groupingBy|collect");
    }
}
