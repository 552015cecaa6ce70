package dev.sitrep.internal.lab.paper;

import dev.sitrep.internal.lab.data.Table;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Line charts side by side, with one horizontal axis and one legend, as SVG. */
final class Plot {
    /** Okabe and Ito's colours, which colour-blind readers can tell apart; the dashes serve in grey print. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");

    private static final List<String> DASHES = List.of("none", "7 3", "2 2", "8 3 2 3");
    private static final int WIDTH = 960;
    private static final int TOP = 32;
    private static final int BOTTOM = 270;
    private static final int LEFT_MARGIN = 52;
    private static final int RIGHT_MARGIN = 18;
    private static final int LEGEND_TOP = BOTTOM + 64;
    private static final int LEGEND_COLUMNS = 4;
    private static final int LINE_HEIGHT = 20;

    private final String title;
    private final String xLabel;
    private final double[] xs;
    private final double xStep;
    private final Map<String, Map<String, double[]>> panels = new LinkedHashMap<>();
    private final StringBuilder svg = new StringBuilder();

    /** {@code xs} ascend, and the axis is marked at each multiple of {@code xStep}. */
    Plot(String title, String xLabel, double[] xs, double xStep) {
        this.title = title;
        this.xLabel = xLabel;
        this.xs = xs;
        this.xStep = xStep;
    }

    /** Every panel must have the same lines in the same order, each with a value of 0 or more for every x. */
    void panel(String name, Map<String, double[]> lines) {
        panels.put(name, lines);
    }

    String svg() {
        List<String> names = List.copyOf(panels.values().iterator().next().keySet());
        int height = LEGEND_TOP + LINE_HEIGHT * ((names.size() - 1) / LEGEND_COLUMNS + 1);
        svg.setLength(0);
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' width='%1$d' height='%2$d' role='img'"
                        + " font-family='sans-serif' font-size='12'>",
                WIDTH, height);
        add("<title>%s</title>", escape(title));
        add("<rect width='100%%' height='100%%' fill='white'/>");
        double left = 0;
        for (Map.Entry<String, Map<String, double[]>> panel : panels.entrySet()) {
            double right = left + (double) WIDTH / panels.size();
            draw(panel.getKey(), List.copyOf(panel.getValue().values()), left + LEFT_MARGIN, right - RIGHT_MARGIN);
            left = right;
        }
        for (int i = 0; i < names.size(); i++) {
            int x = LEFT_MARGIN + i % LEGEND_COLUMNS * ((WIDTH - LEFT_MARGIN) / LEGEND_COLUMNS);
            int y = LEGEND_TOP + i / LEGEND_COLUMNS * LINE_HEIGHT;
            line(i, point(x, y) + " " + point(x + 32, y));
            text(x + 40, y + 4, "start", names.get(i));
        }
        return svg + "</svg>\n";
    }

    private void draw(String name, List<double[]> lines, double left, double right) {
        double highest = lines.stream().flatMapToDouble(Arrays::stream).max().orElse(0);
        double yStep = step(highest > 0 ? highest : 1);
        int steps = Math.max(1, (int) Math.ceil(highest / yStep));
        double first = Math.floor(xs[0] / xStep) * xStep;
        DoubleUnaryOperator toX = x -> left + (right - left) * (x - first) / (xs[xs.length - 1] - first);
        DoubleUnaryOperator toY = y -> BOTTOM - (BOTTOM - TOP) * y / (steps * yStep);
        for (int i = 0; i <= steps; i++) {
            double y = toY.applyAsDouble(i * yStep);
            add("<path d='M%s H%.1f' stroke='%s'/>", point(left, y), right, i == 0 ? "#444" : "#e2e2e2");
            text(left - 6, y + 4, "end", label(i * yStep, yStep));
        }
        for (double x = first; x < xs[xs.length - 1] + xStep / 2; x += xStep) {
            add("<path d='M%s v5' stroke='#444'/>", point(toX.applyAsDouble(x), BOTTOM));
            text(toX.applyAsDouble(x), BOTTOM + 18, "middle", label(x, xStep));
        }
        text((left + right) / 2, TOP - 12, "middle", name);
        text((left + right) / 2, BOTTOM + 38, "middle", xLabel);
        for (int i = 0; i < lines.size(); i++) {
            double[] ys = lines.get(i);
            line(
                    i,
                    IntStream.range(0, xs.length)
                            .mapToObj(at -> point(toX.applyAsDouble(xs[at]), toY.applyAsDouble(ys[at])))
                            .collect(Collectors.joining(" ")));
        }
    }

    /** 1, 2 or 5 times a power of ten, whichever is the least to reach {@code highest} in seven steps. */
    private static double step(double highest) {
        double power = Math.pow(10, Math.floor(Math.log10(highest / 7)));
        return power
                * IntStream.of(1, 2, 5)
                        .filter(factor -> 7 * factor * power >= highest)
                        .findFirst()
                        .orElse(10);
    }

    private static String label(double value, double step) {
        return Table.number(value, (int) Math.max(0, Math.ceil(-Math.log10(step) - 1e-9)));
    }

    private void line(int index, String points) {
        add(
                "<polyline points='%s' fill='none' stroke='%s' stroke-width='2' stroke-dasharray='%s'/>",
                points, COLOURS.get(index % COLOURS.size()), DASHES.get(index % DASHES.size()));
    }

    private void text(double x, double y, String anchor, String text) {
        add("<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>", x, y, anchor, escape(text));
    }

    private static String point(double x, double y) {
        return String.format(Locale.ROOT, "%.1f,%.1f", x, y);
    }

    private static String escape(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation would be the module's only use of Error Prone's jar
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
