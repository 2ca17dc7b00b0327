import "./vida.mjs";
