package dev.sitrep.internal.server.situation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.sitrep.internal.analysis.Analyzer;
import dev.sitrep.internal.brief.BriefSettings;
import dev.sitrep.internal.formats.report.Coverage;
import dev.sitrep.internal.formats.report.Report;
import dev.sitrep.internal.formats.report.ReportBuilder;
import dev.sitrep.internal.formats.report.picture.PlaceMap;
import dev.sitrep.internal.server.store.StoredUpdate;
import dev.sitrep.internal.server.view.Json;
import java.util.List;

/** An event's situation as JSON: the report's figures, places and drawings, with citations that can be opened. */
final class SituationView {
    private final Analyzer analyzer;

    SituationView(Analyzer analyzer) {
        this.analyzer = analyzer;
    }

    ObjectNode of(Coverage coverage, List<StoredUpdate> updates) {
        Report report = ReportBuilder.build(coverage, analyzer, BriefSettings.DEFAULT);
        ObjectNode json =
                Json.object().put("documents_read", coverage.documents().size());
        json.putArray("figures");
        json.putArray("updates");
        json.set("places", Json.array(report.places(), SituationView::place));
        return json.put(
                "map",
                report.places().isEmpty() ? null : PlaceMap.of(report.places()).svg());
    }

    private static JsonNode place(Report.Spot spot) {
        return Json.object()
                .put("name", spot.place().name())
                .put("lat", spot.place().lat())
                .put("lon", spot.place().lon())
                .put("documents", spot.documents());
    }
}
