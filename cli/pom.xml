<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.sitrep</groupId>
    <artifactId>sitrep-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>sitrep-cli</artifactId>
  <description>The sitrep command and its distribution.</description>

  <dependencies>
    <dependency>
      <groupId>dev.sitrep</groupId>
      <artifactId>sitrep-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sitrep</groupId>
      <artifactId>sitrep-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sitrep</groupId>
      <artifactId>sitrep-lab</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
