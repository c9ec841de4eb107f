<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>minecake</groupId>
    <artifactId>minecake-java</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>minecake-example</artifactId>
  <description>A player with no Minecraft, and the manual's snippets.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>minecake</groupId>
      <artifactId>minecake-client-relocated</artifactId>
      <version>0.2.0</version>
    </dependency>
  </dependencies>
</project>
