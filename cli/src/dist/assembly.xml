<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>distribution</id>
  <fileSets>
    <fileSet>
      <directory>src/dist/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>target/staged</directory>
      <outputDirectory>.</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>LICENSE</include>
        <include>NOTICE</include>
        <include>docs/**</include>
        <include>examples/**</include>
      </includes>
    </fileSet>
  </fileSets>
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <!-- steps.xml stages these. -->
      <excludes>
        <exclude>dev.sitrep:sitrep-models</exclude>
        <exclude>com.microsoft.onnxruntime:onnxruntime</exclude>
        <exclude>dev.langchain4j:*</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
