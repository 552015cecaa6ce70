package dev.sitrep.internal.flink;

import dev.sitrep.InputException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.typeinfo.PrimitiveArrayTypeInfo;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.TextLineInputFormat;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;

/** The streams that enter the job, each with its notion of time. */
final class Inputs {
    private Inputs() {}

    /** A partition's time is that of its latest document less {@code lateness}. A silent one is left out. */
    static DataStream<Received> documents(
            StreamExecutionEnvironment flink, Kafka kafka, String topic, Duration lateness, Duration idle) {
        var source = kafka.source(
                topic,
                TypeInformation.of(Received.class),
                (value, origin) -> Received.of(value, origin, Instant.now()));
        var time = WatermarkStrategy.<Received>forBoundedOutOfOrderness(lateness)
                .withTimestampAssigner((received, sent) -> received.time())
                .withIdleness(idle);
        return flink.fromSource(source, time, "documents").uid("documents");
    }

    /** Files come in any order, so time stands still until all are read, as when the command line sorts them. */
    static DataStream<Received> files(StreamExecutionEnvironment flink, String path) {
        // Latin-1 keeps every byte, so that a line is decoded, or refused, just as a Kafka record is.
        var lines = FileSource.forRecordStreamFormat(
                        new TextLineInputFormat(StandardCharsets.ISO_8859_1.name()),
                        new org.apache.flink.core.fs.Path(path))
                .build();
        return flink.fromSource(lines, WatermarkStrategy.noWatermarks(), "files")
                .uid("files")
                .filter(line -> !line.isBlank())
                .map(line -> Received.of(line.getBytes(StandardCharsets.ISO_8859_1), path, Instant.now()))
                .name("parse");
    }

    /** Canonical orders, with the unreadable ones as a side output. One task reads them, so all workers see one order. */
    static SingleOutputStreamOperator<String> orders(StreamExecutionEnvironment flink, Kafka kafka, String topic) {
        TypeInformation<Tuple2<byte[], String>> type =
                Types.TUPLE(PrimitiveArrayTypeInfo.BYTE_PRIMITIVE_ARRAY_TYPE_INFO, Types.STRING);
        return flink.fromSource(
                        kafka.source(topic, type, Tuple2::of),
                        WatermarkStrategy.forGenerator(context -> new Timeless<>()),
                        "events")
                .uid("events")
                .setParallelism(1)
                .process(new OrderReading())
                .name("parse events")
                .setParallelism(1);
    }

    /** No orders, on the documents' time. A source that simply ended would leave the largest watermark behind. */
    static SingleOutputStreamOperator<String> noOrders(DataStream<Received> documents) {
        return documents
                .flatMap((Received received, Collector<String> out) -> {}, Types.STRING)
                .name("no events");
    }

    /** Keeps a stream out of the job's time. The largest watermark would close every batch once documents fell idle. */
    private static final class Timeless<T> implements WatermarkGenerator<T> {
        @Override
        public void onEvent(T event, long timestamp, WatermarkOutput output) {}

        @Override
        public void onPeriodicEmit(WatermarkOutput output) {
            output.markIdle();
        }
    }

    private static final class OrderReading extends ProcessFunction<Tuple2<byte[], String>, String> {
        private static final long serialVersionUID = 1;

        @Override
        public void processElement(Tuple2<byte[], String> record, Context context, Collector<String> out) {
            try {
                out.collect(EventOrder.parse(Received.decode(record.f0)).canonical());
            } catch (InputException e) {
                context.output(DeadLetter.TAG, DeadLetter.of(record.f0, record.f1, String.valueOf(e.getMessage())));
            }
        }
    }
}
